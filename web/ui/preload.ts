/** Fetches all that a game will show before it is dealt, or a card could be timed unseen. */

import { computed } from "@preact/signals";
import type { Setup } from "../net/types.ts";
import { deckOf } from "../state/decks.ts";
import { arrangement, session } from "../state/table.ts";
import { supplyFaces } from "./faces.tsx";
import { FONTS, supply, supplyIcons } from "./supplies.ts";

const LONGEST_WAIT_MS = 5000;

/** The chosen deck at once. Icons that the first screen lacks wait for a press, or a table. */
export function preload() {
  const faces = computed(() => {
    const { deck, cover } = arrangement.value;
    return [...(deckOf(deck.id)?.groups.flat() ?? []), cover?.characters].join("\n");
  });
  faces.subscribe((all) => supplyFaces(all.split("\n")));

  const names = computed(() => arrangement.value.players.map(({ name }) => name).join(" "));
  names.subscribe((all) => supply([all], FONTS.interface));

  session.subscribe((joined) => joined && supplyIcons());
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, supplyIcons);
}

/** For a device that came late, or has a slow line. In the end it plays on with its own glyphs. */
export function supplyDeal({ faces = [] }: Setup) {
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  return Promise.race([supplyFaces(faces.flat()), patience]);
}
