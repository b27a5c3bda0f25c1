/** Starts the page: at a table if the address names one, or else on the first screen. */

import { backend, useBackend } from "./client/backend.js";
import { deckInAddress } from "./client/links.js";
import { loadPrefs, prefs, reloadPrefs, remember, watchPrefs } from "./client/prefs.js";
import { ignoreHeldKey } from "./input/keys.js";
import { allowSound } from "./play/sound.js";
import { allowSpeech, watchVoices } from "./play/speech.js";
import { askToStayAwake } from "./play/wake-lock.js";
import { showHome } from "./setup/home.js";
import { checkStoredPlan } from "./setup/plan.js";
import { TablePage } from "./table-page.js";
import { button } from "./ui/controls.js";
import { complain, redrawDialogs } from "./ui/dialog.js";
import { byId, fill, h, pressEnded } from "./ui/dom.js";

/** @import { Backend } from "./client/backend.js" */

/** @param {() => Promise<Backend>} choose */
export function startPage(choose) {
  // The newest things that the styles rely on. Without them, the sentence in index.html stays.
  const isNewEnough =
    matchMedia("(width >= 0px)").matches && CSS.supports("color", "color-mix(in oklab, red, red)");

  if (isNewEnough) start(choose).catch(explain);
}

/** @param {() => Promise<Backend>} choose */
async function start(choose) {
  // The first screen follows a deck's link by itself.
  const isLinkAtHome = () => document.querySelector(".home") && deckInAddress();

  addEventListener("popstate", () => isLinkAtHome() || location.reload());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("unhandledrejection", (event) => complain(event.reason));
  addEventListener("keydown", ignoreHeldKey);

  // A browser grants these only during a press. A change may have just asked for spoken cards.
  for (const press of ["pointerup", "click", "keydown", "change"]) {
    for (const ask of [allowSound, allowSpeech, askToStayAwake]) addEventListener(press, ask);
  }

  loadPrefs();
  watchPrefs(redrawDialogs);
  watchVoices(redrawDialogs);

  await useBackend(await choose());
  const code = backend.codeInAddress();

  if (code) {
    new TablePage(code);
  } else {
    await startAtHome();
  }

  addEventListener("storage", reloadPrefs);
}

/** The check of a stored plan may take a while, so only one that cannot be drawn waits for it. */
async function startAtHome() {
  const show = () => showHome((code, opening) => new TablePage(code, opening));
  const before = JSON.stringify(prefs.plan);
  const checked = checkStoredPlan();

  try {
    show();
  } catch {
    return checked.then(show);
  }

  checked.then(pressEnded).then(() => JSON.stringify(prefs.plan) !== before && remember({}));
}

/** @param {Error} error */
function explain(error) {
  const panel = h(
    ".panel.stack",
    {},
    h("p", { role: "alert" }, `Snap could not start. ${error.message}`),
    button("retry", "Try again", () => location.reload(), { look: "primary" }),
  );

  fill(byId("screen"), h(".front.alone", {}, panel));
}
