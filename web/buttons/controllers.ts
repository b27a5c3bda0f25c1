/** Game controllers. A browser sends no event for their buttons, so they are polled. */

import { signal } from "@preact/signals";
import type { Way } from "./nearest.ts";
import { FRAME_MS } from "./stopwatch.ts";

/** As often as a browser runs a timer. Frames are too far apart to time a race. */
const POLL_MS = 4;
const STICK_PUSHED = 0.6;
const STICK_LET_GO = 0.3;

/** By their numbers in the standard mapping. */
const BUTTONS: Record<number, Control> = {
  1: "back",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const STICK: [Way, axis: number, sign: number][] = [
  ["left", 0, -1],
  ["right", 0, 1],
  ["up", 1, -1],
  ["down", 1, 1],
];

export type Control = Way | "back" | "start" | "other";

export interface Push {
  controller: string;
  control: Control;
  /** A thumb that rests on a stick must not make a call. */
  isStick: boolean;
  at: number;
}

export const pluggedIn = signal<string[]>([]);

/** By controller: the buttons that are down, and the ways in which its stick leans. */
let held = new Map<string, (number | Way)[]>();
let polledAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let onPush = (_: Push) => {};

export function watchControllers(listener: typeof onPush) {
  onPush = listener;
  addEventListener("gamepadconnected", pollControllers);
}

/** It goes on for as long as one is plugged in. */
export function pollControllers() {
  // Firefox before 125 has no controllers on plain http.
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  const [before, since] = [held, polledAt];

  held = new Map(pads.map((pad) => [nameOf(pad), heldOn(pad, before.get(nameOf(pad)))]));
  polledAt = performance.now();
  clearTimeout(timer);
  if (pads.length) timer = setTimeout(pollControllers, POLL_MS);

  const names = [...held.keys()];
  if (names.join() !== pluggedIn.peek().join()) pluggedIn.value = names;

  for (const pad of pads) {
    const controller = nameOf(pad);
    const fresh = held.get(controller)?.find((it) => !before.get(controller)?.includes(it));
    if (fresh === undefined) continue;

    const isStick = typeof fresh === "string";
    const control = isStick ? fresh : (BUTTONS[fresh] ?? "other");
    onPush({ controller, control, isStick, at: changedAt(pad, since) });
  }
}

function nameOf({ index, id }: Gamepad) {
  return `${index} ${id}`;
}

function heldOn({ buttons, axes }: Gamepad, before: (number | Way)[] = []) {
  const leaning = STICK.filter(
    ([way, axis, sign]) => axes[axis] * sign > (before.includes(way) ? STICK_LET_GO : STICK_PUSHED),
  );

  return [
    ...buttons.flatMap(({ pressed }, number) => (pressed ? [number] : [])),
    ...leaning.map(([way]) => way),
  ];
}

/**
 * A controller's own time is right even if the page was busy. Safari's is in seconds on another
 * clock, so it counts only if it falls since the last poll, or in the frame before, for which the
 * stopwatch waits.
 */
function changedAt({ timestamp }: Gamepad, since: number) {
  return timestamp >= since - FRAME_MS && timestamp <= polledAt ? timestamp : polledAt;
}
