/** Face-down cards on the move. They are copies: the board under them already shows the truth. */

import { signal } from "@preact/signals";
import type { Fault, View } from "../net/types.ts";
import { display } from "../ui/display.ts";
import { play } from "../ui/sound.ts";

type Part = "middle" | "layer" | `stock ${number}`;
type Place = { x: number; y: number; width: number };

const SLIDE_MS = 450;
const TURN_MS = 220;
const STILL_MS = 60; // so that the turn is over before the frame that shows the face
const EDGE_ON_MS = 400; // long enough for a slow connection to bring the face
const BEAT_MS = 500;
const DEALT_CARDS = 24;

export class Motion {
  /** They count everyone in to a flip together. Digits would look like a match. */
  readonly lights = signal("");

  #parts = {} as Record<Part, Element>;
  #timers: ReturnType<typeof setTimeout>[] = [];
  #isCountingIn = false;
  #arriving?: View;

  /** A `ref`, by which the board says where one of its parts is. */
  mark(part: Part) {
    return (element: Element | null) => {
      if (element) this.#parts[part] = element;
    };
  }

  stop() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#isCountingIn = false;
    this.lights.value = "";
    this.#parts.layer.replaceChildren();
  }

  /** Call this before the board is drawn again. */
  leave(before: View | undefined, view: View) {
    this.stop();
    this.#arriving = view.showing === before?.showing ? undefined : view;
  }

  /** Call this whenever the board has been drawn. */
  arrive() {
    const view = this.#arriving;
    this.#arriving = undefined;
    if (!view || display.value.still) return;

    // The board is fitted to the screen in this frame, and can be measured after it.
    if (view.event === "deal") this.#after(0, () => this.#deal(view.stocks.length));
    if (view.event === "shuffle") this.#shuffle(view);
    for (const fault of view.verdict?.faults ?? []) this.#pay(fault);
    for (const seat of view.turned) {
      this.#stock(seat).animate({ translate: ["70%", "0"], scale: ["0 1", "1"] }, SLIDE_MS);
    }
  }

  /** Turns the back of each next card away from its flipper, to be edge on as its face appears. */
  leadUpToFlip({ turn, stocks }: View, dueAt: number) {
    if (turn === null && !this.#isCountingIn) this.#countIn(dueAt);
    if (display.value.still) return;

    const flippers = turn === null ? [...stocks.keys()] : [turn];
    const startTime = dueAt - STILL_MS - TURN_MS;
    const timing = { duration: TURN_MS, endDelay: EDGE_ON_MS };

    this.#after(startTime - performance.now(), () => {
      for (const seat of flippers.filter((seat) => stocks[seat])) {
        // It turns where it lies, so as to hide no card that is in play.
        const stock = placeOf(this.#stock(seat));
        const raised = { ...stock, y: stock.y - stock.width * 0.3 };

        // A turn that starts late still ends on time.
        this.#fly(stock, raised, timing, seat, "x 86deg").startTime = startTime;
      }
    });
  }

  #countIn(dueAt: number) {
    this.#isCountingIn = true;

    for (const lights of ["●●●", "●●", "●"]) {
      this.#after(dueAt - lights.length * BEAT_MS - performance.now(), () => {
        this.lights.value = lights;
        play("beat");
      });
    }
  }

  #deal(seats: number) {
    const from = { ...placeOf(this.#parts.middle), width: placeOf(this.#stock(0)).width };

    for (let card = 0; card < DEALT_CARDS; card++) {
      const seat = card % seats;
      this.#fly(from, placeOf(this.#stock(seat)), { delay: card * 45 }, seat);
    }
  }

  #shuffle({ stocks }: View) {
    const riffle = { rotate: ["0deg", "-14deg", "14deg", "0deg"] };
    for (const seat of stocks.keys())
      this.#stock(seat).animate(riffle, { duration: 500, iterations: 4 });
  }

  #pay({ seat, to = [] }: Fault) {
    for (const [place, payee] of to.entries()) {
      const timing = { duration: 2 * SLIDE_MS, delay: place * 120 };
      this.#fly(placeOf(this.#stock(seat)), placeOf(this.#stock(payee)), timing, seat);
    }
  }

  /** A copy of the back on a seat's stock. */
  #fly(
    from: Place,
    to: Place,
    { endDelay = 0, ...timing }: EffectTiming,
    seat: number,
    rotate = "x 0deg",
  ) {
    const flier = this.#parts.layer.appendChild(document.createElement("div"));
    flier.className = "flier";
    flier.style.setProperty("--card", `${from.width}px`);
    flier.append(this.#stock(seat).children[0].cloneNode(true));

    const path = {
      translate: [from, to].map(({ x, y }) => `calc(${x}px - 50%) calc(${y}px - 50%)`),
      scale: [1, Math.min(to.width / from.width, 2)],
      rotate: ["x 0deg", rotate],
    };
    const flight = flier.animate(path, {
      duration: SLIDE_MS,
      easing: "ease-in-out",
      fill: "both",
      ...timing,
    });

    // Chromium would run an animation with an end delay on the main thread, in a card's way.
    flight.onfinish = () => setTimeout(() => flier.remove(), endDelay);
    return flight;
  }

  #stock(seat: number) {
    return this.#parts[`stock ${seat}`];
  }

  #after(ms: number, act: () => void) {
    this.#timers.push(setTimeout(act, ms));
  }
}

function placeOf(element: Element): Place {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}
