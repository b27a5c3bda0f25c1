/** A deck on paper: cards to cut out, with their rules. */

import { backend, catalogue } from "../client/backend.js";
import { prefs } from "../client/prefs.js";
import { back } from "../ui/cards.js";
import { button, toggle } from "../ui/controls.js";
import { complain, openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { textFace } from "../ui/faces.js";

/** @import { Deck, Setup } from "../client/types.js" */

/**
 * @param {Deck | null} deck Null is playing cards.
 * @param {Setup} setup Its rules are printed after the cards.
 */
export function printCards(deck, setup = prefs.plan ?? catalogue.first_plan) {
  const [one, other = one] = deck?.groups[0] ?? ["8♥", "8♠"];
  let backs = false;
  // A window may only be opened during the press, so the page must be ready before it.
  let address = "";

  const dialog = openDialog("Print cards", draw, { follows: false });
  prepare();

  function draw() {
    const cards = [one, other].map((face) => textFace(face, deck?.language));

    return [
      h(".on-paper", { "aria-hidden": true }, emoji("✂️"), cards, backs && back()),
      h("p", {}, "Nine cards to a sheet of A4 or Letter, and then your rules. Print at 100%."),
      toggle({
        id: "backs",
        title: "Backs",
        hint: "Print on both sides, turning on the long edge.",
        checked: backs,
        choose: prepare,
      }),
      h(
        ".row",
        {},
        button("see-cards", "Look first", () => window.open(address), { disabled: !address }),
        button("print-cards", "Print", () => printPage(address), {
          look: "primary",
          disabled: !address,
        }),
      ),
    ];
  }

  async function prepare(withBacks = false) {
    [backs, address] = [withBacks, ""];
    dialog.redraw();

    try {
      const ready = await backend.cardsToCut(deck, setup, withBacks);
      if (backs === withBacks) address = ready;
      dialog.redraw();
    } catch (error) {
      complain(error);
    }
  }
}

/** @param {string} address */
export function printPage(address) {
  const page = window.open(address);
  page?.addEventListener("load", () => page.print());
}
