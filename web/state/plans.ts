/** What to play next, before there is a table. Python makes each edit, and the store keeps it. */

import { batch, computed, signal } from "@preact/signals";
import { backend, catalogue, Refused } from "../net/backend.ts";
import type { Edit, Order, Plan, Planned } from "../net/types.ts";
import { type Arranger, withAsked } from "./arrangement.ts";
import { deckOf, lookOf, playingCards } from "./decks.ts";
import { complain } from "./notice.ts";
import { differ } from "./section.ts";
import { choose, progressOf, store } from "./store.ts";

export class Planner implements Arranger {
  #asked = signal<Edit[]>([]);
  #answer = signal<Planned | undefined>(undefined);
  /** A stored plan that Python cannot read is passed over. */
  #unreadable = signal<unknown>(undefined);
  #settled = Promise.resolve();

  #arrangement = computed(() => {
    const { plan } = this;
    const usual = this.#usual();
    const { cover, advice, rights } = this.#answer.value ?? {
      ...usual,
      advice: { ...usual.advice, minutes: 0 },
    };

    const deck = lookOf(deckOf(plan.deck) ?? playingCards());
    const known = { ...plan, deck, cover: cover?.id === deck.id ? cover : null, advice, rights };
    return this.#asked.value.reduce(withAsked, known);
  });

  constructor(readonly kind: "usual" | "little_one") {}

  get arrangement() {
    return this.#arrangement.value;
  }

  get plan(): Plan {
    const stored = store.plans.value[this.kind];
    return { ...this.#usual().plan, ...(differ(stored, this.#unreadable.value) && stored) };
  }

  ask(edit: Edit) {
    // Someone who sees nothing happen presses again.
    if (!differ(edit, this.#asked.peek().at(-1))) return;

    // Whoever takes a seat over on the first screen expects the journey to be theirs.
    if (edit.type === "sit" && edit.id && edit.person) choose({ soloist: edit.person });

    this.#asked.value = [...this.#asked.peek(), edit];
    this.#settled = this.#settled.then(() => this.#make(edit).catch(complain));
  }

  /** The plan, its deck or its people's progress may have changed elsewhere. */
  refresh() {
    this.#settled = this.#settled.then(() => this.#make().catch(() => {}));
  }

  /** For an effect, which then runs whenever the store's decks or people change. */
  follow() {
    [store.decks.value, store.people.value];
    this.refresh();
  }

  /** To be dealt at once, when every edit so far has been made. */
  async order(): Promise<Order> {
    await this.#settled;
    const { plan } = this;
    return { plan, deck: deckOf(plan.deck) ?? null, invites: false, away: "", outing: null };
  }

  /** Only what was changed is kept, so an old table cannot undo what has been chosen since. */
  keepChanges(before: Plan, after: Plan) {
    const keys = Object.keys(after) as (keyof Plan)[];
    const changed = keys.filter((key) => differ(before[key], after[key]));
    if (!changed.length) return;

    const { kind, plan } = this;
    const changes = Object.fromEntries(changed.map((key) => [key, after[key]]));
    const isReadable = !this.#unreadable.peek();

    store.plans.change((plans) => ({
      ...plans,
      [kind]: { ...plan, ...(isReadable && plans[kind]), ...changes },
    }));
  }

  async #make(edit?: Edit) {
    const { plan } = this;
    const players = [...plan.players, ...(edit?.type === "sit" ? [edit] : [])];
    const people = players.flatMap(({ person }) => (person ? [progressOf(person)] : []));
    const given = { plan, deck: deckOf(plan.deck) ?? null, people, edit };

    try {
      const planned = await backend.call("plan", given);
      batch(() => {
        this.#answer.value = planned;
        this.keepChanges(plan, planned.plan);
      });
    } catch (error) {
      if (!edit && error instanceof Refused) this.#unreadable.value = store.plans.value[this.kind];
      throw error;
    } finally {
      this.#asked.value = this.#asked.peek().filter((each) => each !== edit);
    }
  }

  #usual() {
    return this.kind === "usual" ? catalogue.first_plan : catalogue.little_ones_plan;
  }
}

export const plans = { usual: new Planner("usual"), little_one: new Planner("little_one") };
