/** How the engine and the offline copy are getting on: in a footnote, and in a sheet if waited for. */

import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, fill, h } from "../ui/dom.js";
import { release } from "./release.js";

/** @import { Dialog } from "../ui/dialog.js" */
/** @import { EngineState } from "./engine.js" */
/** @import { Offline } from "./offline.js" */

/** A shorter wait needs no explaining. */
const MOMENT_MS = 250;

const FAILURES = {
  download: "Snap did not finish downloading. Check that you are online.",
  gone: "A part of Snap is missing from its website. There may be a newer version.",
  browser:
    "This browser cannot run Snap. It needs iOS 16.5, Chrome 113, Firefox 114 or anything newer, with Lockdown Mode off.",
  engine: "Snap stopped working. Closing other tabs may help.",
};

const OFFLINE = {
  saving: "Saving Snap on this device…",
  ready: "Ready to play with no internet.",
  failed: "Snap could not be saved for playing with no internet.",
  impossible: "Here, Snap needs the internet each time it starts.",
};

export class Status {
  footnote = h(".footnote");
  /** @type {EngineState} */
  #engine = { is: "loading", share: 0 };
  /** @type {Offline} */
  #offline = "saving";
  /** @type {Dialog | undefined} */
  #dialog;
  #retries;

  /** @param {{ restart: () => void, keep: () => void }} retries */
  constructor(retries) {
    this.#retries = retries;
  }

  /** @param {EngineState} state */
  showEngine(state) {
    const hasStopped = this.#engine.is === "ready" && state.is === "failed";
    this.#engine = state;

    if (state.is === "ready") this.#dialog?.close();
    if (hasStopped) this.waitForEngine();
    this.#draw();
  }

  /** @param {Offline} offline */
  showOffline(offline) {
    this.#offline = offline;
    this.#draw();
  }

  waitForEngine() {
    setTimeout(() => {
      if (this.#engine.is === "ready" || this.#dialog?.open) return;

      const draw = () => [h(".stack.starting", {}, this.#engineLines("waiting"))];
      this.#dialog = openDialog("Getting Snap ready", draw, { follows: false });
    }, MOMENT_MS);
  }

  #draw() {
    const isReady = this.#engine.is === "ready";
    const licences = h(
      "a",
      { href: `${release().folder}/licences.txt`, target: "_blank" },
      "Licences",
    );

    fill(
      this.footnote,
      isReady ? [...this.#offlineLines(), licences] : this.#engineLines("footnote"),
    );
    if (this.#dialog?.open) this.#dialog.redraw();
  }

  /** @param {string} place */
  #engineLines(place) {
    const state = this.#engine;

    if (state.is === "failed") {
      const retry = state.cause === "gone" ? () => location.reload() : this.#retries.restart;

      return [
        h("p", { role: "alert" }, FAILURES[state.cause]),
        button(`restart-${place}`, "Try again", retry, { look: "primary" }),
      ];
    }

    // Nothing tells how far Python has got with starting, so the bar then claims no share.
    const share = state.is === "loading" && state.share < 1 ? state.share : undefined;
    const words = share === undefined ? "Starting…" : `Loading… ${Math.floor(share * 100)}%`;

    return [h("p", {}, words), h("progress", { value: share, "aria-label": "Loading Snap" })];
  }

  #offlineLines() {
    const offline = this.#offline;

    return [
      h("p", { role: "status" }, offline === "ready" && [emoji("✅"), " "], OFFLINE[offline]),
      offline === "failed" && button("keep", "Try again", this.#retries.keep, { look: "quiet" }),
    ];
  }
}
