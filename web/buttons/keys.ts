import type { Presses } from "./presses.ts";
export function listenForKeys(_presses: Presses, _pause: () => void) {
  return () => {};
}
