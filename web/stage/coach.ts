/** A device's first game teaches itself: a hand shows where to flip, and what to press. */

import type { Action, Presses } from "../buttons/presses.ts";
import type { Match, Rules, View } from "../net/types.ts";
import { isRunning, seatsHere } from "../state/seats.ts";
import { differ } from "../state/section.ts";
import { choose, settings } from "../state/store.ts";
import type { Table } from "../state/table.ts";
import { flipperHere } from "./commentary.ts";

const FLIPS_TO_LEARN = 2;

export class Coach {
  #flips: number[] = [];

  constructor(private readonly lessons: Presses["lessons"]) {}

  sawFlip(seat: number) {
    this.#flips[seat] = (this.#flips[seat] ?? 0) + 1;
    this.#teach({});
  }

  see(view: View, table: Table) {
    const here = seatsHere(table);
    const hasLearnt = view.verdict?.right.some(({ seat }) => here.includes(seat));

    if (hasLearnt && !settings.value.taught) choose({ taught: true });
    if (settings.value.taught || !isRunning(view)) return this.#teach({});

    const [match] = view.matches;
    if (match) {
      const callers = here.filter((seat) => !view.out.includes(seat) && !view.bench[seat]);
      const calls = callers.map((seat) => [seat, callFor(seat, match, table.setup.rules)]);
      return this.#teach(Object.fromEntries(calls));
    }

    const seat = flipperHere(view, table);
    const isNew = seat !== undefined && (this.#flips[seat] ?? 0) < FLIPS_TO_LEARN;
    this.#teach(isNew ? { [seat]: "flip" } : {});
  }

  #teach(lessons: Record<number, Action>) {
    if (differ(lessons, this.lessons.value)) this.lessons.value = lessons;
  }
}

/** What this seat must press to win the match. */
function callFor(seat: number, { cards, seats = [], pool }: Match, rules: Rules): Action {
  if (rules.call === "slap") return { slap: cards.at(-1) };
  if (rules.call === "shout") return { say: pool && rules.strict ? "pool" : "snap" };
  if (pool) return { say: "pool" };
  return seats.includes(seat) ? { animal: seats.find((other) => other !== seat) } : {};
}
