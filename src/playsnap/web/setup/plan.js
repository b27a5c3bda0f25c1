/** The table that the first screen plans, before any exists. The backend applies each edit. */

import { backend, catalogue } from "../client/backend.js";
import { wholeDeck } from "../client/decks.js";
import { prefs, remember } from "../client/prefs.js";
import { withNextOpponent } from "./opponents.js";

/** @import { Send } from "../client/backend.js" */
/** @import { Edit, Player, Request, Setup, Sit } from "../client/types.js" */

/**
 * An empty edit fills in whatever the release that stored the plan did not know. A plan that the
 * backend cannot read is passed over.
 */
export async function checkStoredPlan() {
  if (prefs.pictures) picturesToDeck();
  if (prefs.plan === null) return;

  const stored = { ...catalogue.first_plan, ...prefs.plan };
  const asked = prefs.plan;
  const checked = await backend.plan(stored, { type: "configure" }).catch(() => null);

  if (prefs.plan === asked) prefs.plan = checked;
}

/** In the first release, the everyday things were a setting of the device. */
function picturesToDeck() {
  const { deck } = catalogue.little_ones_plan;
  remember({ pictures: false, plan: { ...catalogue.first_plan, ...prefs.plan, deck } });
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

  /**
   * Every tab shows and edits the one plan. A deck that has been deleted is no part of it.
   * @returns {Setup}
   */
  get setup() {
    const plan = withNextOpponent(prefs.plan ?? catalogue.first_plan);
    return plan.deck && !wholeDeck(plan.deck) ? { ...plan, deck: undefined } : plan;
  }

  /** @type {Send} */
  send = (message) => {
    this.apply(/** @type {Edit} */ (message)).catch(this.#listeners.onRefusal);
  };

  /**
   * @param {Edit} edit
   * @param {boolean} [keepsOpponent] Choosing another bot for a seat turns the ladder off.
   */
  apply(edit, keepsOpponent = (edit.type === "sit" && Boolean(edit.id && edit.bot)) || undefined) {
    const applied = this.edited.then(async () => {
      const plan = await backend.plan(this.setup, edit);
      await this.#listeners.beforeChange();

      remember({ plan, keepsOpponent: keepsOpponent ?? prefs.keepsOpponent });
    });

    this.edited = applied.catch(() => {});
    return applied;
  }

  /** @param {Player} opponent */
  followLadder({ id }) {
    const edit = { id, bot: catalogue.first_opponent, name: "" };
    this.apply({ type: "sit", ...edit }, false).catch(this.#listeners.onRefusal);
  }
}

/**
 * @param {Player} player
 * @returns {Sit}
 */
export function sitFor({ name, animal, bot, handicap_ms, auto_flip }) {
  return { type: "sit", name, animal, bot, handicap_ms, auto_flip };
}

/**
 * All that a link carries.
 * @param {Setup} setup
 */
export function lessonOf({ deck, rules, pace_ms, short_pack, even_up }) {
  return { deck: wholeDeck(deck), rules, pace_ms, short_pack, even_up };
}

/**
 * The messages that make a new, empty table like the plan.
 * @param {Setup} setup
 * @returns {Request[]}
 */
export function messagesFor(setup) {
  const { players, first_dealer, first_to } = setup;

  // A new table numbers its players from 1.
  const dealer = players.findIndex((player) => player.id === first_dealer) + 1;

  return [
    ...players.map(sitFor),
    { type: "configure", ...lessonOf(setup), first_to, first_dealer: dealer },
  ];
}
