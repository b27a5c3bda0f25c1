/** How to play, in pictures. */

import { prefs } from "../client/prefs.js";
import { back, face } from "../ui/cards.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { avatar } from "../ui/players.js";
import { describe } from "./house-rules.js";

/** @import { Rules } from "../client/types.js" */

/** @param {Rules} rules */
export function openHelp(rules) {
  const shout = h("b.burst", {}, "Snap!");
  const call = { shout, slap: emoji("✋"), animal: avatar({ animal: "panda" }) }[rules.call];
  const calling = { shout: "Snap first!", slap: "Slap one first!", animal: "Name their animal!" };

  /** @type {[string, ...Node[]][]} */
  const steps = [
    prefs.oneSwitch
      ? ["Watch the cards flip.", back(), emoji("👀"), face("3S")]
      : ["Flip a card.", back(), emoji("👆"), face("3S")],
    [`The same? ${calling[rules.call]}`, face("8H"), call, face("8C")],
    ["Not the same? Wait!", face("6D"), emoji("🤫"), face("9S")],
    ["Get the most cards to win.", avatar({ animal: "fox" }), back(), emoji("🏆")],
  ];

  openDialog("How to play", (dialog) => [
    h(
      "ol.steps",
      {},
      steps.map(([words, ...scene]) => h("li", {}, h(".scene", {}, scene), words)),
    ),
    h("p.hint", {}, describe(rules)),
    button("got-it", "Got it", () => dialog.close(), { look: "primary", autofocus: true }),
  ]);
}
