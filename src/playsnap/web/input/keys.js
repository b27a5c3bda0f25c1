/** Playing from a keyboard, or from a switch that acts as one key. */

import { prefs } from "../client/prefs.js";
import { seatsHere } from "../ui/players.js";

/** @typedef {import("../play/game.js").Game} Game */

/** @param {string} code Such as "KeyA". */
export function keyName(code) {
  return code.replace(/^(Key|Digit|Arrow)/, "");
}

/** @param {Game} game */
export function listenForKeys(game) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.code);
    if (isShortcut || document.querySelector("dialog[open]")) return;

    const act = actionFor(game, event);
    if (act || event.repeat) event.preventDefault();
    if (act && !event.repeat) act();
  };

  addEventListener("keydown", listener, { signal: game.signal });
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(game, { code, key, target, timeStamp }) {
  const here = seatsHere(game.table);
  const owner = here[prefs.keys.indexOf(code)];

  if (key === "Escape") return () => game.menu.pause();
  if (key === "Tab" || key === "Shift") return;
  if (key === "Enter" && target instanceof HTMLButtonElement) return;

  if (here.length !== 1) {
    if (owner !== undefined) return () => game.call(owner, timeStamp, {});
    return key === "Enter" || key === " " ? () => game.flip() : undefined;
  }

  const [seat] = here;
  if (prefs.oneSwitch) return () => game.call(seat, timeStamp, {});
  if (key === "Enter") return () => game.flip();

  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  const aim = digit ? aimOf(game, Number(digit)) : undefined;
  if (aim) return () => game.call(seat, timeStamp, aim);

  if (key === " " || owner === seat) {
    return game.table.setup.rules.call === "shout"
      ? () => game.call(seat, timeStamp, { say: "snap" })
      : () => game.board.say(seat, "Press its number");
  }
}

/**
 * @param {Game} game
 * @param {number} digit A seat's number from 1, or 0 for the middle.
 * @returns {import("../client/types.js").Aim | undefined}
 */
function aimOf({ table, view, players }, digit) {
  const { call } = table.setup.rules;

  if (call === "slap") {
    const middle = [view.shared, ...view.pools].flatMap((top) => (top ? [top[0]] : []));
    const matching = middle.find((card) => view.matches.some(({ cards }) => cards.includes(card)));
    const slap = digit ? view.face_up[digit - 1]?.[0] : (matching ?? middle[0]);
    return slap ? { slap } : undefined;
  }

  if (digit === 0) return { say: "pool" };
  return call === "animal" && digit <= players.length ? { animal: digit - 1 } : undefined;
}
