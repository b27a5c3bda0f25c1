/** How to play, in pictures. */

import { prefs } from "../client/prefs.js";
import { back } from "../ui/cards.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { cardFace, textFace } from "../ui/faces.js";
import { avatar } from "../ui/players.js";
import { describe } from "./house-rules.js";

/** @import { Rules, Setup } from "../client/types.js" */

/**
 * @param {Rules} rules
 * @param {Pick<Setup, "deck" | "faces">} [pack] Whose cards to show.
 */
export function openHelp(rules, pack = {}) {
  const { one, twin, other } = examples(pack);
  const [same, different] = pack.deck ? ["A match?", "No match?"] : ["The same?", "Not the same?"];
  const shout = h("b.burst", {}, "Snap!");
  const call = { shout, slap: emoji("✋"), animal: avatar({ animal: "panda" }) }[rules.call];
  const calling = { shout: "Snap first!", slap: "Slap one first!", animal: "Name their animal!" };

  /** @type {[string, ...Node[]][]} */
  const steps = [
    prefs.oneSwitch
      ? ["Watch the cards flip.", back(), emoji("👀"), one()]
      : ["Flip a card.", back(), emoji("👆"), one()],
    [`${same} ${calling[rules.call]}`, one(), call, twin()],
    [`${different} Wait!`, one(), emoji("🤫"), other()],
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

/**
 * Ways to draw a card, one that matches it, and one that does not.
 * @param {Pick<Setup, "deck" | "faces">} pack
 */
function examples({ deck, faces = [] }) {
  if (!deck) {
    const [one, twin, other] = ["8H", "8C", "3S"].map((card) => () => cardFace(card, {}));
    return { one, twin, other };
  }

  // Before the deal only one pair is known, so the odd card out comes from no deck.
  const odd = faces.find((group) => !group.some((face) => deck.pair.includes(face)))?.[0] ?? "🌵";
  const [one, twin, other] = [...deck.pair, odd].map((text) => () => textFace(text, deck.language));
  return { one, twin, other };
}
