/** What one game is showing on this device. The screen follows these signals, and never `view`. */

import { signal } from "@preact/signals";
import { type Deed, Presses } from "../buttons/presses.ts";
import { catalogue } from "../net/backend.ts";
import type { Miss, Roll, View } from "../net/types.ts";
import { showResults } from "../state/navigation.ts";
import { settings } from "../state/store.ts";
import { type Table, table } from "../state/table.ts";
import { supplyDeal } from "../ui/preload.ts";
import { seconds } from "../words/words.ts";
import { announce } from "./announcer.ts";
import { Coach } from "./coach.ts";
import {
  callWords,
  faultWords,
  missed,
  newsOf,
  slipOf,
  tellsTimes,
  worthTelling,
} from "./commentary.ts";
import type { Remark } from "./fitted.tsx";
import { followInFrames } from "./frames.ts";
import { bestsToBeat, momentOf } from "./moments.ts";
import { Motion } from "./motion.ts";
import { type Slam, slamOf } from "./slam.tsx";

export class Stage {
  readonly presses;
  readonly motion = new Motion();

  readonly shown;
  readonly news = signal("");
  /** For a screen reader. */
  readonly phrases = signal<{ words: string; language: string; key: string }[]>([]);
  readonly slam = signal<Slam | undefined>(undefined);
  /** For one who takes their time: the two cards that they have just passed or mistaken. */
  readonly slip = signal<string[] | undefined>(undefined);
  /** What each seat is saying. */
  readonly bubbles = signal<Record<number, (Remark & { key: number }) | undefined>>({});
  /** The seat whose flip has been asked for, and is waiting for the pace. */
  readonly lifted = signal<number | undefined>(undefined);
  /** On this device's clock, as if the game had never paused. */
  dealtAt;

  #before?: View;
  #table;
  #bests;
  #coach;
  #said = 0;
  #lastLook?: ReturnType<typeof setTimeout>;

  constructor(at: Table, first: View) {
    this.presses = new Presses(first);
    this.shown = this.presses.shown;
    this.dealtAt = performance.now() - first.clock_ms;
    this.presses.stopwatch.holdFor(supplyDeal(at.setup));
    this.#table = at;
    this.#coach = new Coach(this.presses.lessons);
    this.#bests = bestsToBeat(at);
  }

  /** It returns its undoing. */
  start() {
    const undoings = [
      table.subscribe((now) => {
        this.#table = now ?? this.#table;
      }),
      this.presses.deed.subscribe((deed) => deed && this.#showDeed(deed)),
      followInFrames(this.presses, this),
    ];

    return () => {
      for (const undo of undoings) undo();
      clearTimeout(this.#lastLook);
      this.presses.stopwatch.stop();
      this.motion.stop();
    };
  }

  uncover() {
    this.slam.value = undefined;
  }

  show(sent: View, frame: number) {
    const [view, before] = [worthTelling(sent), this.#before];
    const isNew = view.showing !== before?.showing;

    this.shown.value = this.#before = view;
    this.lifted.value = undefined;
    this.dealtAt = frame - view.clock_ms;

    if (isNew || view.paused) {
      this.motion.leave(before, view);
      this.slip.value = slipOf(sent, before, this.#table);
      this.news.value = newsOf(view, before, this.#table);
    }

    this.#coach.see(view, this.#table);
    if (isNew) this.#tell(view, before);
    if (view.roll) this.answer(view.roll);
    if (view.winners.length) this.#end(view);
    if (settings.value.oneSwitch) this.presses.flip();
  }

  answer(roll: Roll) {
    const { stopwatch } = this.presses;

    stopwatch.answer(roll);
    if (!roll.race) this.motion.leadUpToFlip(this.shown.value, stopwatch.dueAt(roll));
  }

  miss(miss: Miss) {
    const { seat, ms } = miss;
    const time = ms !== undefined && tellsTimes(this.#table) ? seconds(ms) : undefined;

    this.say(seat, { words: time ? `${missed(miss)} ${time}` : missed(miss), brief: time });
  }

  /** With no remark, the seat stops. */
  say(seat: number, remark?: Remark) {
    const bubble = remark && { ...remark, key: this.#said++ };
    this.bubbles.value = { ...this.bubbles.value, [seat]: bubble };
  }

  #tell(view: View, before?: View) {
    const { right = [], faults = [] } = view.verdict ?? {};
    const moment = momentOf(view, this.#table.setup.players, this.#bests);
    const hasTimes = tellsTimes(this.#table);

    for (const { seat, ms } of right) this.say(seat, hasTimes ? { words: seconds(ms) } : undefined);
    for (const fault of faults) this.say(fault.seat, faultWords(fault));
    this.slam.value = slamOf(view, before, moment);

    const phrases = announce(view, this.news.value, this.#table, moment);
    if (!phrases.length) return;
    this.phrases.value = phrases.map((it, place) => ({ ...it, key: `${view.showing} ${place}` }));
  }

  #showDeed(deed: Deed) {
    const { seat } = deed;

    if (deed.is === "flip") {
      this.#coach.sawFlip(seat);
      this.lifted.value = seat;
    } else if (deed.is === "call") {
      this.say(seat, { words: callWords(deed.aim, this.#table.setup.players) });
    } else {
      this.say(seat, deed);
    }
  }

  #end({ verdict, flipped, event, why }: View) {
    const hasNews = verdict || flipped.length || (event === "count" && why === "time");
    this.#lastLook ??= setTimeout(showResults, hasNews ? catalogue.last_look_ms : 0);
  }
}
