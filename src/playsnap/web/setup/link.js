/** Setting this device up from a link that carries a deck, its rules and its pace. */

import { backend } from "../client/backend.js";
import { keepDeck } from "../client/decks.js";
import { lessonOf } from "./plan.js";

/** @import { Configure } from "../client/types.js" */
/** @import { PlannedTable } from "./plan.js" */

/**
 * The players stay, and so do the device's own decks.
 * @param {string} packed
 * @param {PlannedTable} planned
 * @returns {Promise<Configure>} What would put the plan back as it was.
 */
export async function openLink(packed, planned) {
  const lesson = await backend.unpack(packed);
  await planned.edited;

  const before = lessonOf(planned.setup);

  // What a link leaves out is as in classic Snap.
  const { rules = {}, pace_ms, short_pack = false, even_up = false } = lesson;
  const deck = lesson.deck && keepDeck(lesson.deck);

  await planned.apply({ type: "configure", deck, rules, pace_ms, short_pack, even_up });
  return { type: "configure", ...before };
}
