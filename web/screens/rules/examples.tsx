/** Cards of the chosen deck, to show a rule with. */

import { deckOf, playingCards } from "../../state/decks.ts";
import { arrangement, table } from "../../state/table.ts";
import { Face } from "../../ui/faces.tsx";

/** A face, one that matches it, and one that does not. */
export function examples() {
  const { language } = arrangement.value.deck;
  return texts().map((text) => <Face text={text} language={language} />);
}

function texts() {
  const { id, pair } = arrangement.value.deck;
  if (id === playingCards().id) return ["8♥", "8♣", "3♠"];

  // Before the deal a guest knows only one pair, so their odd card out comes from no deck.
  const groups = table.value?.setup.faces ?? deckOf(id)?.groups ?? [];
  const odd = groups.find((group) => !group.some((face) => pair.includes(face)));
  return [...pair, odd?.[0] ?? "🌵"];
}
