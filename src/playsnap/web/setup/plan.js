/** The table that the first screen plans, before any exists. The backend applies each edit. */

import { backend, catalogue } from "../client/backend.js";
import { prefs, remember } from "../client/prefs.js";

/** @import { Send } from "../client/backend.js" */
/** @import { Edit, Player, Request, Setup, Sit } from "../client/types.js" */

/**
 * An empty edit fills in whatever the release that stored the plan did not know. A plan that the
 * backend cannot read is passed over.
 */
export async function checkStoredPlan() {
  if (prefs.plan === null) return;

  const stored = { ...catalogue.first_plan, ...prefs.plan };
  const asked = prefs.plan;
  const checked = await backend.plan(stored, { type: "configure" }).catch(() => null);

  if (prefs.plan === asked) prefs.plan = checked;
}

/** It takes the same edits as a real table, so both use the same controls. */
export class PlannedTable {
  device = "";
  /** Settles when every edit so far has been answered. */
  edited = Promise.resolve();
  #listeners;

  /**
   * @param {object} listeners
   * @param {() => Promise<void>} listeners.beforeChange Each change waits for it.
   * @param {(error: unknown) => void} listeners.onRefusal
   */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** Every tab shows and edits the one plan. */
  get setup() {
    return prefs.plan ?? catalogue.first_plan;
  }

  /** @type {Send} */
  send = (message) => {
    const edit = /** @type {Edit} */ (message);
    this.edited = this.edited.then(() => this.#apply(edit)).catch(this.#listeners.onRefusal);
  };

  /** @param {Edit} edit */
  async #apply(edit) {
    const plan = await backend.plan(this.setup, edit);
    await this.#listeners.beforeChange();

    remember({ plan });
  }
}

/** @returns {Setup} */
export function littleOnesPlan() {
  const plan = catalogue.little_ones_plan;
  const players = plan.players.map((player, place) => ({ ...player, ...prefs.littleOnes[place] }));

  return { ...plan, ...prefs.littleChoices, players };
}

/**
 * Keeps the names and animals that the pair have chosen, for their next game.
 * @param {Setup} setup
 */
export function rememberLittleOnes({ players }) {
  const littleOnes = littleOnesPlan().players.map((last) => {
    const { animal, name } = players.find((player) => player.id === last.id) ?? last;
    return { animal, name };
  });

  if (JSON.stringify(littleOnes) !== JSON.stringify(prefs.littleOnes)) remember({ littleOnes });
}

/**
 * @param {Player} player
 * @returns {Sit}
 */
export function sitFor({ name, animal, bot, handicap_ms, auto_flip }) {
  return { type: "sit", name, animal, bot, handicap_ms, auto_flip };
}

/**
 * The messages that make a new, empty table like the plan.
 * @param {Setup} setup
 * @returns {Request[]}
 */
export function messagesFor({ players, rules, pace_ms, even_up, short_pack, first_dealer }) {
  // A new table numbers its players from 1.
  const dealer = players.findIndex((player) => player.id === first_dealer) + 1;

  return [
    ...players.map(sitFor),
    { type: "configure", rules, pace_ms, even_up, short_pack, first_dealer: dealer },
  ];
}
