import type { Arranger } from "../../state/arrangement.ts";
export function DeckButton(_: { of?: Arranger }) {
  return null;
}
