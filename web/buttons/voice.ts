import type { Presses } from "./presses.ts";
export function listenForVoice(_presses: Presses) {
  return () => {};
}
