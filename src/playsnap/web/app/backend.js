/** The backend that is this device: Python in a worker, and the browser's storage. */

import { callsThrough } from "../client/calls.js";
import { prefs, remember } from "../client/prefs.js";
import { notify } from "../ui/dialog.js";
import { Engine } from "./engine.js";
import { keepForOffline } from "./offline.js";
import { release } from "./release.js";
import { Status } from "./status.js";

/** @import { Backend } from "../client/backend.js" */

/** @returns {Backend} */
export function appBackend() {
  const keep = () => keepForOffline((offline) => status.showOffline(offline));
  const status = new Status({ restart: () => engine.start(), keep });

  const engine = new Engine((state) => {
    status.showEngine(state);
    if (state.is === "ready") keep();
  });

  /** @type {Engine["ask"]} For what a person is waiting for. */
  const awaited = (name, given) => {
    status.waitForEngine();
    return engine.ask(name, given);
  };

  // The first screen asks these by itself, and is whole without their answers.
  const quietly = callsThrough((name, given) => engine.ask(name, given));
  const calls = callsThrough(awaited);

  returnToGame();
  engine.start();

  return {
    ...calls,
    likelyMinutes: quietly.likelyMinutes,
    plan: (setup, edit) => (Object.keys(edit).length > 1 ? calls : quietly).plan(setup, edit),

    catalogue: async () => release().catalogue,

    async makeTable() {
      navigator.storage?.persist?.();
      return awaited("makeTable", {});
    },

    joinTable(code, hear) {
      status.waitForEngine();

      return engine.join(code, (message) => {
        if (message.type === "view") notePlaying(message.winners?.length ? "" : code);
        if (message.type === "refusal" && message.final) notePlaying("");

        if (message.type !== "unkept") hear(message);
        else notify("This browser saves nothing, so the game ends if you close the page.");
      });
    },

    scores: () => engine.ask("scores", {}),

    record: async () =>
      new Blob([JSON.stringify(await engine.ask("record", {}))], { type: "application/json" }),

    wordIn: async () => null,
    alone: { friends: release().friends, footnote: status.footnote },

    addressOf: (code) => (code ? `./?table=${code}` : "./"),
    codeInAddress,
  };
}

function codeInAddress() {
  return new URLSearchParams(location.search).get("table") ?? "";
}

/** A home screen's icon opens the first screen, even after the app was killed in mid-game. */
function returnToGame() {
  if (codeInAddress() || location.hash) return;

  const [{ type } = { type: "navigate" }] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const hasLeft =
    type !== "navigate" || document.referrer.startsWith(new URL(".", location.href).href);

  if (hasLeft) notePlaying("");
  else if (prefs.playing) history.replaceState(null, "", `./?table=${prefs.playing}`);
}

/** @param {string} playing */
function notePlaying(playing) {
  if (prefs.playing !== playing) remember({ playing });
}
