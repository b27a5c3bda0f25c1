/** Playing from a keyboard, or from a switch that acts as one key. */

import { prefs } from "../client/prefs.js";
import { isRunning, seatsHere } from "../client/table.js";
import { screenKind } from "../ui/screen.js";
import { keyOf, keyPressed } from "./own-keys.js";
import { timeOf } from "./stopwatch.js";

/** @import { Aim, GameState, Presses } from "../client/table.js" */

/**
 * @typedef {object} KeyActions
 * @property {Presses["call"]} call
 * @property {Presses["flip"]} flip
 * @property {() => void} pause
 * @property {(seat: number, words: string) => void} hint
 */

/**
 * A key that is held down must not go on to work whatever its first press brought up.
 * @param {KeyboardEvent} event
 */
export function ignoreHeldKey(event) {
  const { key, repeat, target } = event;
  const worksControl = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);

  if (repeat && (key === "Escape" || worksControl)) event.preventDefault();
}

/**
 * Adds how to flip, where several people share this device and it waits for one of them.
 * @param {string} caption
 * @param {GameState} state
 */
export function withHowToFlip(caption, { table, view }) {
  const here = seatsHere(table);
  const waits = !view.roll && !prefs.oneSwitch && here.some((seat) => seat === view.turn);

  if (here.length < 2 || !waits || view.verdict || !isRunning(view)) return caption;

  const how = screenKind().touch ? "Tap your cards to flip." : "Enter flips.";
  return `${caption.replace(/[^.?!]$/, "$&.")} ${how}`;
}

/**
 * @param {GameState} state
 * @param {KeyActions} actions
 * @param {AbortSignal} gameOver
 */
export function listenForKeys(state, actions, gameOver) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.code);
    if (isShortcut || document.querySelector("dialog[open]")) return;

    const { repeat } = event;
    const act = actionFor(event, state, actions);
    if (act || repeat) event.preventDefault();
    if (act && !repeat) act();
  };

  addEventListener("keydown", listener, { signal: gameOver });
}

/**
 * @param {KeyboardEvent} event
 * @param {GameState} state
 * @param {KeyActions} actions
 * @returns {(() => void) | undefined}
 */
function actionFor(event, state, { call, flip, pause, hint }) {
  const { code, key, target } = event;
  const { table } = state;
  const at = timeOf(event);
  const here = seatsHere(table);
  const owner = here.find((seat) => keyOf(table, table.setup.players[seat]) === keyPressed(event));

  if (key === "Escape") return pause;
  if (key === "Tab" || key === "Shift") return;

  // Left to itself, Space would press the button only as it rose.
  if ((key === "Enter" || key === " ") && target instanceof HTMLButtonElement) {
    return () => target.click();
  }

  if (here.length !== 1) {
    if (owner !== undefined) return () => call(owner, at, {});
    return key === "Enter" || key === " " ? () => flip() : undefined;
  }

  const [seat] = here;
  if (prefs.oneSwitch) return () => call(seat, at, {});
  if (key === "Enter") return () => flip();

  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  const aim = digit ? aimOf(state, Number(digit)) : undefined;
  if (aim) return () => call(seat, at, aim);

  if (key === " " || owner === seat) {
    return table.setup.rules.call === "shout"
      ? () => call(seat, at, { say: "snap" })
      : () => hint(seat, "Press its number");
  }
}

/**
 * @param {GameState} state
 * @param {number} digit A seat's number from 1, or 0 for the middle.
 * @returns {Aim | undefined}
 */
function aimOf({ table, view }, digit) {
  const { call } = table.setup.rules;

  if (call === "slap") {
    const middle = [view.shared, ...view.pools].flatMap((top) => (top ? [top[0]] : []));
    const matching = middle.find((card) => view.matches.some(({ cards }) => cards.includes(card)));
    const slap = digit ? view.face_up[digit - 1]?.[0] : (matching ?? middle[0]);
    return slap ? { slap } : undefined;
  }

  if (digit === 0) return { say: "pool" };
  return call === "animal" && digit <= table.setup.dealt ? { animal: digit - 1 } : undefined;
}
