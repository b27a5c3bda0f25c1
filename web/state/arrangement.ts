/** Who plays and what they play. The first screen and a lobby show it with the same controls. */

import type { Advice, Change, Cover, Plan, Rights } from "../net/types.ts";
import { type Look, lookOf, playingCards } from "./decks.ts";

export interface Arrangement extends Omit<Plan, "deck" | "suited"> {
  deck: Look;
  /** None for playing cards, or until Python has seen the deck. */
  cover: Cover | null;
  advice: Advice;
  rights: Rights;
}

/** A plan, or a table. */
export interface Arranger {
  readonly arrangement: Arrangement;
  ask(change: Change): void;
}

/** A choice shows as soon as it is made. What follows from it is left to Python. */
export function withAsked(before: Arrangement, change: Change): Arrangement {
  const { players, rules } = before;

  switch (change.type) {
    case "configure": {
      const { deck, rules: all, rule_changes, ...options } = change;
      const look = deck === undefined ? before.deck : lookOf(deck ?? playingCards());
      return { ...before, ...options, deck: look, rules: { ...rules, ...all, ...rule_changes } };
    }
    case "sit": {
      const name = change.name ? { name: change.name, goes_by: "" } : {};
      const { name: _, ...rest } = change;
      const changed = players.map((it) => (it.id === change.id ? { ...it, ...rest, ...name } : it));
      return { ...before, players: changed };
    }
    case "unseat":
      return { ...before, players: players.filter(({ id }) => id !== change.id) };
    default:
      return before;
  }
}
