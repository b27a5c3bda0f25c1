/** The hand that shows a new player what to press. */

import { differ } from "../state/section.ts";
import { Icon } from "../ui/icon.tsx";
import type { Action, Presses } from "./presses.ts";
import "./hand.css";

/** It goes inside whatever `does` that for the seat, and shows while that is the seat's lesson. */
export function Hand({ presses, seat, does }: { presses: Presses; seat: number; does: Action }) {
  const lesson = presses.lessons.value[seat];
  const isAnyCall = lesson !== "flip" && !differ(does, {});
  if (!lesson || (differ(does, lesson) && !isAnyCall)) return null;

  return (
    <span class="hand">
      <Icon of="👆" />
    </span>
  );
}
