/** Creatures blink in turn, by one timer. An endless CSS animation would delay every card. */

import { display } from "../display.ts";

const TURN_MS = 1200;
const SHUT_MS = 130;
const FEWEST_TURNS = 3; // or a creature that is alone would flutter

const lids: SVGElement[] = [];
let timer: ReturnType<typeof setInterval>;
let turn = 0;

/** A `ref` for a picture of shut eyes. */
export function blinks(lid: SVGElement | null) {
  if (!lid) return;
  if (lids.push(lid) === 1) timer = setInterval(blinkNext, TURN_MS);

  return () => {
    lids.splice(lids.indexOf(lid), 1);
    if (!lids.length) clearInterval(timer);
  };
}

function blinkNext() {
  const lid = lids[turn++ % Math.max(lids.length, FEWEST_TURNS)];
  if (!lid || display.value.still) return;

  lid.classList.add("shut");
  setTimeout(() => lid.classList.remove("shut"), SHUT_MS);
}
