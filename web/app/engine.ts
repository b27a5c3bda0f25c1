/** The page's end of the worker. What is asked before it is ready waits, even over a restart. */

import { signal } from "@preact/signals";
import { type Line, type Listener, Refused } from "../net/backend.ts";
import type { Hello, Refusal } from "../net/types.ts";
import type { Cause, EngineState, FromWorker, Question, ToWorker } from "./messages.ts";

/** A download that is silent for this long has broken off. */
const SILENCE_MS = 30_000;

export const engine = signal<EngineState>({ is: "loading", share: 0 });
export const saving = signal<FromWorker["saving"]>(undefined);
export const questions = signal<(Question & { settle: (text: string) => void })[]>([]);

let worker: Worker | undefined;
let watchdog: ReturnType<typeof setTimeout>;
let numbers = 0;
let joined: { line: number; listener: Listener } | undefined;

export function startEngine() {
  // Pyodide needs WebAssembly with exceptions. Safari's Lockdown Mode has none at all.
  if (!("Tag" in (globalThis.WebAssembly ?? {}))) return fail("browser");

  let knowsModules = false;
  worker = new Worker(new URL("worker.js", import.meta.url), {
    name: String(navigator.maxTouchPoints),
    get type() {
      knowsModules = true;
      return "module" as const;
    },
  });
  if (!knowsModules) return fail("browser");

  // A script that did not arrive gives a plain event, and one that threw gives its error.
  worker.onerror = (event) => fail(event instanceof ErrorEvent ? "engine" : "download");
  worker.onmessage = ({ data }) => hear(data);

  hear({ state: { is: "loading", share: 0 } });
  for (const { settle, ...question } of questions.value) post({ question });
  joined?.listener.lost();
}

export async function askEngine<Answer>(name: string, given: object = {}): Promise<Answer> {
  const question = { id: numbers++, name, given };

  const text = await new Promise<string>((settle) => {
    questions.value = [...questions.peek(), { ...question, settle }];
    post({ question });
  });
  questions.value = questions.peek().filter(({ id }) => id !== question.id);

  const { answer, refusal }: { answer: Answer; refusal?: Refusal } = JSON.parse(text);
  if (refusal) throw new Refused(refusal);
  return answer;
}

export function connect(code: string, hello: Hello, listener: Listener): Line {
  joined = { line: numbers++, listener };
  post({ join: { line: joined.line, code, hello } });

  return {
    send: (request) => post({ request }),
    close() {
      joined = undefined;
      post({ leave: true });
    },
  };
}

function post(message: ToWorker) {
  worker?.postMessage(message);
}

function hear({ state, reply, line, news, hungUp, ...rest }: FromWorker) {
  if (state?.is === "failed") return fail(state.cause);

  if (state) {
    clearTimeout(watchdog);
    if (state.is === "loading") watchdog = setTimeout(fail, SILENCE_MS, "download");
    engine.value = state;
  }

  if (rest.saving) saving.value = rest.saving;
  if (reply) questions.value.find(({ id }) => id === reply.id)?.settle(reply.text);
  if (news && line === joined?.line) joined?.listener.hear(JSON.parse(news));
  if (hungUp && line === joined?.line) joined?.listener.lost();
}

function fail(cause: Cause) {
  clearTimeout(watchdog);
  worker?.terminate();
  worker = undefined;
  engine.value = { is: "failed", cause };
}
