import type { Presses } from "./presses.ts";
export function Pads(_: { presses: Presses }) {
  return null;
}
