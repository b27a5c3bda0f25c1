/** A table has its own copy of its deck, which its owner's device keeps up to date. */

import { computed, effect, untracked } from "@preact/signals";
import { ownDeck } from "./decks.ts";
import { differ } from "./section.ts";
import { ask, table, view } from "./table.ts";

export function correctTables() {
  const isOver = computed(() => Boolean(view.value?.winners.length));
  let sent: unknown;

  effect(() => {
    const at = table.value;
    if (!at?.standing.rights.owns || (at.setup.dealt && !isOver.value)) return;

    // A table shows only its deck's cover, so the deck goes once on each visit.
    const deck = ownDeck(at.setup.deck?.id);
    if (deck && differ([at.code, deck], sent)) untracked(() => ask({ type: "configure", deck }));
    sent = [at.code, deck];
  });
}
