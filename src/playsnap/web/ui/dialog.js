/** Sheets that open over the screen, and notices that pass over it. */

import { byId, fill, h } from "./dom.js";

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
  });

  if (follows) following.add(dialog);
  document.body.append(dialog);
  dialog.showModal();
  raiseNotice();
  return dialog;
}

/** Only what is inside the topmost dialog shows above it, or reaches a screen reader. */
function raiseNotice() {
  const topmost = [...document.querySelectorAll("dialog[open]")].at(-1);
  (topmost ?? document.body).append(byId("notice"));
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
