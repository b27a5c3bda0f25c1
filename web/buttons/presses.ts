/** What people at this device do in one game, by whichever pad, key or shout. */

import { signal } from "@preact/signals";
import { catalogue } from "../net/backend.ts";
import type { View } from "../net/types.ts";
import { isRunning, seatsHere } from "../state/seats.ts";
import { connection, send, table } from "../state/table.ts";
import { play } from "../ui/sound.ts";
import { type Aim, Stopwatch } from "./stopwatch.ts";

/** Something for the stage to show at a seat, before the table has answered. */
export type Deed = { seat: number } & (
  | { is: "call"; aim: Aim }
  | { is: "flip" }
  | { is: "hint"; words: string }
);

export type Action = "flip" | Aim;

export class Presses {
  readonly stopwatch = new Stopwatch(send);
  /** The view whose cards are on the screen. Only the stage changes it. */
  readonly faces;
  /** The view of all that is not raced for. After a plain flip it is a frame behind. */
  readonly shown;
  readonly deed = signal<Deed | undefined>(undefined);
  /** By seat, what a hand points at. Only the stage changes it. */
  readonly lessons = signal<Record<number, Action>>({});
  #calledAt: number[] = [];

  constructor(first: View) {
    this.faces = signal(first);
    this.shown = signal({ ...first }); // a copy, so that showing the first view is a change
  }

  /** `at` is when the press or the sound began. */
  call(seat: number, at: number, aim: Aim) {
    const view = this.faces.peek();
    const isRepeat = Math.abs(at - this.#calledAt[seat]) < catalogue.double_tap_ms;

    // A slower hand in the race that ended the game is still timed.
    const isOpen = view.event !== "deal" && (isRunning(view) || view.verdict?.snaps.length);
    if (!isOpen || isRepeat || connection.peek().is !== "in") return;

    this.#calledAt[seat] = at;
    this.stopwatch.call(seat, at, aim);
    this.deed.value = { is: "call", seat, aim };
    play("call");
  }

  /** With no seat, for whoever's turn it is. */
  flip(seat = this.faces.peek().turn) {
    const [view, at] = [this.faces.peek(), table.peek()];

    const isDue = isRunning(view) && !view.roll && seat === view.turn;
    if (!isDue || seat === null || !at || !seatsHere(at).includes(seat)) return;

    send({ type: "flip", seat, showing: view.showing });
    this.deed.value = { is: "flip", seat };
  }

  hint(seat: number, words: string) {
    this.deed.value = { is: "hint", seat, words };
  }
}
