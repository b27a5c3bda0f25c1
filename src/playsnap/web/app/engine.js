/** The page's end of the worker. What is asked before it is ready waits, even over a restart. */

import { release } from "./release.js";

/** @import { Heard, Send } from "../client/backend.js" */

/**
 * @typedef {"download" | "gone" | "browser" | "engine"} Cause
 * @typedef {{ is: "loading", share: number } | { is: "ready" } | { is: "failed", cause: Cause }}
 *   EngineState
 * @typedef {{ id: number, name: string, given: object }} Question
 * @typedef {Heard | { type: "unkept" }} Told
 */

const REJOIN_MS = 1000;

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { question: Question, settle: (reply: any) => void }>} */
  #open = new Map();
  #asked = 0;
  /** @type {{ code: string, hear: (message: Told) => void } | undefined} */
  #table;
  #onState;

  /** @param {(state: EngineState) => void} onState */
  constructor(onState) {
    this.#onState = onState;
  }

  start() {
    // Pyodide needs WebAssembly with exceptions. Safari's Lockdown Mode has none at all.
    if (!("Tag" in (globalThis.WebAssembly ?? {}))) return this.#fail("browser");

    let knowsModules = false;
    const worker = new Worker(`${release().folder}/worker.js`, {
      /** @returns {"module"} */
      get type() {
        knowsModules = true;
        return "module";
      },
    });

    this.#worker = worker;
    if (!knowsModules) return this.#fail("browser");

    // A script that did not arrive gives a plain event, and one that threw gives its error.
    worker.onerror = (event) => this.#fail(event instanceof ErrorEvent ? "engine" : "download");
    worker.onmessage = ({ data }) => this.#hear(data);

    this.#onState({ is: "loading", share: 0 });
    for (const { question } of this.#open.values()) worker.postMessage({ question });
    this.#join();
  }

  /**
   * @param {string} name
   * @param {object} given
   * @returns {Promise<any>}
   */
  async ask(name, given) {
    const question = { id: this.#asked++, name, given };

    const { answer, refusal } = await new Promise((settle) => {
      this.#open.set(question.id, { question, settle });
      this.#worker?.postMessage({ question });
    });

    this.#open.delete(question.id);
    if (refusal) throw new Error(refusal);
    return answer;
  }

  /**
   * @param {string} code
   * @param {(message: Told) => void} hear
   * @returns {Send}
   */
  join(code, hear) {
    /** @type {Send} */
    const send = (request) => this.#worker?.postMessage({ request });

    this.#table = { code, hear };
    this.#join();

    document.addEventListener("visibilitychange", () => {
      send({ type: "visible", visible: !document.hidden });
    });
    return send;
  }

  #join() {
    if (!this.#table) return;

    this.#worker?.postMessage({ join: { code: this.#table.code, visible: !document.hidden } });
  }

  /** @param {{ state?: EngineState, id: number, reply?: string, news?: string, lost?: true }} data */
  #hear({ state, id, reply, news, lost }) {
    if (state?.is === "failed") this.#fail(state.cause);
    else if (state) this.#onState(state);

    if (reply) this.#open.get(id)?.settle(JSON.parse(reply));
    if (news) this.#table?.hear(JSON.parse(news));

    if (lost) {
      this.#table?.hear({ type: "lost", why: "Going back to the last saved move…" });
      setTimeout(() => this.#join(), REJOIN_MS);
    }
  }

  /** @param {Cause} cause */
  #fail(cause) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#onState({ is: "failed", cause });
  }
}
