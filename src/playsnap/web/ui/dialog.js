/** Sheets that open over the screen, and notices that pass over it. */

import { byId, fill, h, restingPlace } from "./dom.js";

/** @import { Child } from "./dom.js" */

const NOTICE_MS = 5000;

/** @typedef {HTMLDialogElement & { redraw: () => void }} Dialog */

/** @type {Set<Dialog>} */
const following = new Set();
let noticeTimer = 0;

/**
 * @param {string} title
 * @param {(dialog: Dialog) => (Child | Child[])[]} draw
 * @param {{ follows?: boolean, closable?: boolean }} [options] One that follows the table is
 *   drawn again whenever the table changes.
 */
export function openDialog(title, draw, { follows = true, closable = true } = {}) {
  const opener = document.activeElement?.id ?? "";
  const body = h(".stack");
  const dialog = /** @type {Dialog} */ (h("dialog", { "aria-label": title }));
  const close = h("button.round", { "aria-label": "Close", onclick: () => dialog.close() }, "✕");

  dialog.redraw = () => fill(body, ...draw(dialog));
  dialog.redraw();
  dialog.append(h(".heading", {}, h("h2", {}, title), closable && close), body);

  dialog.addEventListener("close", () => {
    following.delete(dialog);
    raiseNotice();
    dialog.remove();
    refocus(opener);
  });

  // An Escape that is held down has done its work, by opening this sheet or closing another.
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.repeat) event.preventDefault();
  });

  if (follows) following.add(dialog);
  document.body.append(dialog);
  dialog.showModal();

  // With the focus on ✕, Enter would throw a form away.
  if (document.activeElement === close) body.querySelector("form")?.focus({ preventScroll: true });
  raiseNotice();
  return dialog;
}

/** Only what is inside the topmost dialog shows above it, or reaches a screen reader. */
function raiseNotice() {
  const topmost = [...document.querySelectorAll("dialog[open]")].at(-1);
  (topmost ?? document.body).append(byId("notice"));
}

/**
 * A browser gives the focus back only to the very same element, and ours are drawn afresh.
 * @param {string} id
 */
function refocus(id) {
  if (document.activeElement !== document.body) return;

  const around = [...document.querySelectorAll("dialog")].at(-1) ?? byId("screen");
  (document.getElementById(id) ?? restingPlace(around))?.focus({ preventScroll: true });
}

export function redrawDialogs() {
  for (const dialog of following) dialog.redraw();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} words Empty, to take the notice down.
 * @param {{ stays?: boolean }} [options]
 */
export function notify(words, { stays = false } = {}) {
  const notice = byId("notice");

  clearTimeout(noticeTimer);
  notice.textContent = words;

  if (words && !stays) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}

/** @param {unknown} error */
export function complain(error) {
  notify(/** @type {Error} */ (error).message);
}
