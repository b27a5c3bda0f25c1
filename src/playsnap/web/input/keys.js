/** Playing from a keyboard, or from a switch that acts as one key. */

import { prefs } from "../client/prefs.js";
import { seatsHere } from "../client/table.js";

/** @import { Aim, GameState, Presses } from "../client/table.js" */

/**
 * @typedef {object} KeyActions
 * @property {Presses["call"]} call
 * @property {Presses["flip"]} flip
 * @property {() => void} pause
 * @property {(seat: number, words: string) => void} hint
 */

/** @param {string} code Such as "KeyA". */
export function keyName(code) {
  return code.replace(/^(Key|Digit|Arrow)/, "");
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
function actionFor({ code, key, target, timeStamp }, state, { call, flip, pause, hint }) {
  const here = seatsHere(state.table);
  const owner = here[prefs.keys.indexOf(code)];

  if (key === "Escape") return pause;
  if (key === "Tab" || key === "Shift") return;
  if (key === "Enter" && target instanceof HTMLButtonElement) return;

  if (here.length !== 1) {
    if (owner !== undefined) return () => call(owner, timeStamp, {});
    return key === "Enter" || key === " " ? () => flip() : undefined;
  }

  const [seat] = here;
  if (prefs.oneSwitch) return () => call(seat, timeStamp, {});
  if (key === "Enter") return () => flip();

  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  const aim = digit ? aimOf(state, Number(digit)) : undefined;
  if (aim) return () => call(seat, timeStamp, aim);

  if (key === " " || owner === seat) {
    return state.table.setup.rules.call === "shout"
      ? () => call(seat, timeStamp, { say: "snap" })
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
