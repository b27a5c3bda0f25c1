/** The sheet with a link and a QR code that set other devices up like this one. */

import { backend } from "../client/backend.js";
import { addressToShare, isOwn } from "../client/links.js";
import { button } from "../ui/controls.js";
import { notify, openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";
import { summary } from "./choices.js";
import { lessonOf } from "./plan.js";

/** @import { Setup } from "../client/types.js" */

const TOO_LONG =
  "This list is too long for a QR code that a tablet can scan. Send the link instead.";
const UNREACHABLE = "Only this computer can open this link.";
const HOW_TO_REACH = " For other devices on your Wi-Fi, start Snap with playsnap --lan.";

/**
 * @param {Setup} setup
 * @param {string} name Its deck's.
 */
export async function openShare(setup, name) {
  const address = addressToShare();
  const { link, qr } = await backend.share(lessonOf(setup), address);
  const unreachable = UNREACHABLE + (backend.alone ? "" : HOW_TO_REACH);
  const trouble = isOwn(address) ? unreachable : !qr.length && TOO_LONG;

  const field = /** @type {HTMLInputElement} */ (
    h("input", { id: "deck-link", value: link, readonly: true, onfocus: () => field.select() })
  );

  // A plain http page has no navigator.clipboard.
  const copy = () => {
    field.select();
    notify(document.execCommand("copy") ? "The link is copied." : "Select the link, and copy it.");
  };

  const words = h(
    ".stack",
    {},
    h("h3", {}, h("bdi", {}, name)),
    h("p", {}, summary(setup)),
    trouble
      ? h("p.trouble", {}, emoji("⚠️"), " ", trouble)
      : h("p.hint", {}, "Scan this on each device. It gets the deck, the rules and the pace."),
    h("label.field", {}, "The link", field),
    button("copy-deck-link", "Copy the link", copy, { look: "primary", autofocus: true }),
  );

  const draw = () => [h(".sharing", {}, !trouble && qrCode(qr), words)];
  openDialog("Share", draw, { follows: false }).classList.toggle("wide", !trouble);
}
