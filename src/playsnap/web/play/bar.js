/** The strip above the board: pause, the caption, the clock, a way to skip to the end, and mute. */

import { prefs, remember } from "../client/prefs.js";
import { dealtIn, isHost, isRunning } from "../client/table.js";
import { emoji, fill, h, refill, svg } from "../ui/dom.js";
import { label } from "./seat.js";

/** @import { GameState } from "../client/table.js" */
/** @import { View } from "../client/types.js" */

const TICK_MS = 250;
const HURRY_S = 10;
const SKIP = "Skip to the end";

const ICONS = {
  pause: "M8 5V19M16 5V19",
  menu: "M5 7H19M5 12H19M5 17H19",
  sound: "M4 10V14H7L11 18V6L7 10ZM16 8Q20 12 16 16",
  muted: "M4 10V14H7L11 18V6L7 10ZM16 9.5 21 14.5M21 9.5 16 14.5",
  skip: "M5 6 11 12 5 18M13 6 19 12 13 18",
};

export class Bar {
  element = h(".bar");
  #clock = h("p.clock", { role: "timer" });
  #caption = h("p.caption");
  #dealtAt = 0;
  #state;
  #onMenu;

  /**
   * @param {GameState} state
   * @param {() => void} onMenu
   * @param {AbortSignal} gameOver
   */
  constructor(state, onMenu, gameOver) {
    this.#state = state;
    this.#onMenu = onMenu;

    const ticking = setInterval(() => this.#tick(), TICK_MS);
    gameOver.addEventListener("abort", () => clearInterval(ticking));
  }

  /**
   * @param {View} view
   * @param {number} frame
   */
  setClock(view, frame) {
    this.#dealtAt = frame - view.clock_ms;
  }

  /** @param {string} words */
  say(words) {
    fill(this.#caption, label("span", words));
  }

  draw() {
    const { table, view } = this.#state;
    const players = dealtIn(table.setup);
    const onlyBots = players.every((player, seat) => player.bot || view.out.includes(seat));
    const canSkip = onlyBots && isHost(table) && isRunning(view);

    refill(this.element, [isHost(table), prefs.sound, canSkip], () => [
      isHost(table)
        ? round("Pause", ICONS.pause, this.#onMenu)
        : round("Menu", ICONS.menu, this.#onMenu),
      table.door.badge,
      this.#caption,
      table.setup.rules.time_limit_s > 0 && this.#clock,
      canSkip &&
        h(
          "button.button.primary.skip",
          { "aria-label": SKIP, onclick: () => table.send({ type: "host", do: "skip" }) },
          icon(ICONS.skip),
          h("span", {}, SKIP),
        ),
      prefs.sound
        ? round("Mute", ICONS.sound, () => remember({ sound: false }), "sound")
        : round("Unmute", ICONS.muted, () => remember({ sound: true }), "sound"),
    ]);

    this.#tick();
  }

  #tick() {
    const { table, view } = this.#state;
    const limit = table.setup.rules.time_limit_s;
    if (!limit) return;

    const playedMs = isRunning(view) ? performance.now() - this.#dealtAt : view.clock_ms;
    const left = Math.max(0, Math.ceil(limit - playedMs / 1000));

    fill(this.#clock, emoji("⏱️"), `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    this.#clock.classList.toggle("hurry", left <= HURRY_S);
  }
}

/**
 * @param {string} name
 * @param {string} outline
 * @param {() => void} onclick
 */
function round(name, outline, onclick, id = "menu") {
  return h("button.round", { id, "aria-label": name, title: name, onclick }, icon(outline));
}

/** @param {string} d */
function icon(d) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
}
