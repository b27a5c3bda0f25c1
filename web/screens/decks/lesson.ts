/** What a link carries, and what is printed: a deck, with its rules and pace. */

import type { Lesson } from "../../net/types.ts";
import type { Arrangement } from "../../state/arrangement.ts";
import { deckOf, playingCards } from "../../state/decks.ts";

export function lessonOf(arrangement: Arrangement): Required<Lesson> {
  const { deck, rules, pace_ms, short_pack, even_up } = arrangement;
  const whole = deck.id === playingCards().id ? null : deckOf(deck.id);

  return { deck: whole ?? null, rules, pace_ms, short_pack, even_up };
}
