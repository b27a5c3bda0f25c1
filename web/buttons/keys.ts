/** Playing from a keyboard, or from a switch that acts as one key. */

import type { Setup, View } from "../net/types.ts";
import { seatsHere } from "../state/seats.ts";
import { settings } from "../state/store.ts";
import { type Table, table } from "../state/table.ts";
import { showing } from "../ui/dialog.tsx";
import { t } from "../words/words.ts";
import { keyOf, keyPressed } from "./own-keys.ts";
import type { Presses } from "./presses.ts";
import { type Aim, timeOf } from "./stopwatch.ts";

/** A key that is held down must not go on to work whatever its first press brought up. */
export function ignoreHeldKey(event: KeyboardEvent) {
  const { key, repeat, target } = event;
  const worksControl = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);

  if (repeat && (key === "Escape" || worksControl)) event.preventDefault();
}

/** Gives the way to stop. */
export function listenForKeys(presses: Presses, pause: () => void) {
  const onKey = (event: KeyboardEvent) => {
    const { key, code, repeat, target } = event;
    const at = table.peek();

    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(code);
    if (!at || isShortcut || showing.peek().length) return;

    // Only Enter works a control, so that Space always plays.
    const isOnControl = target instanceof HTMLButtonElement;
    if (isOnControl && key === "Enter") return;

    const act = key === "Escape" ? pause : actionFor(event, at, presses);
    if (act || repeat) event.preventDefault();
    if (!act || repeat) return;

    // Whoever plays on after a stray Tab wants Enter to flip again.
    if (isOnControl) target.blur();
    act();
  };

  // It goes first, so that an arrow that is someone's own key moves no focus.
  addEventListener("keydown", onKey, { capture: true });
  return () => removeEventListener("keydown", onKey, { capture: true });
}

function actionFor(event: KeyboardEvent, at: Table, presses: Presses) {
  const { code, key } = event;
  const { players, rules } = at.setup;
  const here = seatsHere(at);
  const owner = here.find((seat) => keyOf(players[seat]) === keyPressed(event));

  const call = (seat: number, aim: Aim) => () => presses.call(seat, timeOf(event), aim);
  const flip = () => presses.flip();

  if (key === "Tab" || key === "Shift") return;

  if (here.length !== 1) {
    if (owner !== undefined) return call(owner, {});
    return key === "Enter" || key === " " ? flip : undefined;
  }

  const [seat] = here;
  if (settings.value.oneSwitch) return call(seat, {});
  if (key === "Enter") return flip;

  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  const aim = digit && aimOf(Number(digit), at.setup, presses.faces.peek());
  if (aim) return call(seat, aim);

  if (key === " " || owner === seat) {
    return rules.call === "shout"
      ? call(seat, { say: "snap" })
      : () => presses.hint(seat, t("Press its number"));
  }
}

/** `digit` is a seat's number from 1, or 0 for the middle. */
function aimOf(digit: number, { rules, dealt }: Setup, view: View): Aim | undefined {
  if (rules.call === "slap") {
    const middle = [view.shared, ...view.pools].flatMap((top) => (top ? [top[0]] : []));
    const matching = middle.find((card) => view.matches.some(({ cards }) => cards.includes(card)));
    const slap = digit ? view.face_up[digit - 1]?.[0] : (matching ?? middle[0]);
    return slap ? { slap } : undefined;
  }

  if (digit === 0) return { say: "pool" };
  return rules.call === "animal" && digit <= dealt ? { animal: digit - 1 } : undefined;
}
