/** The table that this page is at, as it was last heard, and the ways to speak to it. */

import { batch, computed, signal } from "@preact/signals";
import { backend } from "../net/backend.ts";
import { withKey } from "../net/links.ts";
import { type Heard, Session } from "../net/session.ts";
import type {
  Answer,
  Change,
  Edit,
  Flip,
  Knocking,
  Knocks,
  Miss,
  Press,
  Refusal,
  Roll,
  Setup,
  Standing,
  View,
  Welcome,
} from "../net/types.ts";
import { VIEW_DEFAULTS } from "../net/types.ts";
import { said } from "../words/words.ts";
import { type Arrangement, withAsked } from "./arrangement.ts";
import { lookOf, playingCards } from "./decks.ts";
import { notify } from "./notice.ts";
import { plans } from "./plans.ts";
import { settings } from "./store.ts";

export interface Table extends Omit<Welcome, "type"> {
  code: string;
  setup: Setup;
  standing: Standing;
}

export type Connection =
  | { is: "connecting" | "in" }
  | { is: "lost"; why?: string }
  | { is: "knocking"; sign: Knocking }
  | { is: "ended"; refusal: Refusal; wasIn: boolean };

const NO_KNOCKS: Knocks = { type: "knocks", knocks: [] };

/** None, on the first screen. */
export const session = signal<Session | undefined>(undefined);
export const connection = signal<Connection>({ is: "connecting" });
/** None, until this device is let in. */
export const table = signal<Table | undefined>(undefined);
export const knocks = signal(NO_KNOCKS);

/** None, in a lobby. It changes with every card, so only the stage should follow it closely. */
export const view = signal<View | undefined>(undefined);
/** A view makes an earlier roll void. */
export const roll = signal<Roll | undefined>(undefined);
export const miss = signal<Miss | undefined>(undefined);

/** The table's, or on the first screen the usual plan's. */
export const arrangement = computed((): Arrangement => {
  if (!table.value) return plans.usual.arrangement;

  const { setup, standing } = table.value;
  const known = {
    ...setup,
    ...standing,
    players: setup.players.filter((player) => !player.leaving),
    first_to: setup.first_to ?? 0,
    picks_opponent: standing.plan?.picks_opponent ?? false,
    deck: setup.deck ?? lookOf(playingCards()),
    cover: setup.deck ?? null,
  };
  return unanswered.value.reduce(withAsked, known);
});

export const unanswered = computed(() => session.value?.open.value.map((it) => it.request) ?? []);

/** Whether this device says each card of this table as it turns. */
export function speaksCards() {
  const { spoken, saysPictures, sound } = settings.value;
  return spoken || (saysPictures && sound && table.value?.standing.kind === "little_one");
}

/** It is done once or refused, at the table or else in the usual plan. */
export function ask(change: Change) {
  if (table.peek()) session.peek()?.ask(change);
  else if (!session.peek()) plans.usual.ask(change as Edit);
}

/** It is dropped while the table is lost, since it would mean nothing later. */
export function send(request: Flip | Press | Answer) {
  session.peek()?.send(request);
}

export function join(code: string, key?: string) {
  let welcome: Welcome;
  let standing: Standing;

  function hear(news: Heard) {
    switch (news.type) {
      case "welcome":
        welcome = news;
        knocks.value = NO_KNOCKS;
        // People also invite by copying the address.
        history.replaceState(null, "", withKey(backend.addressOf(code), shared(news.key)));
        return;
      case "standing":
        standing = news;
        return;
      case "setup":
        return sitAt({ ...welcome, code, setup: news, standing });
      case "view":
        [view.value, roll.value] = [{ ...VIEW_DEFAULTS, ...news }, undefined];
        return;
      case "roll":
        roll.value = news;
        return;
      case "miss":
        miss.value = news;
        return;
      case "knocks":
        knocks.value = news;
        return;
      case "knocking":
        return stepOutside({ is: "knocking", sign: news });
      case "lost":
        connection.value = { is: "lost", why: news.why };
        return;
      case "refusal":
        if (!news.final) return notify(said(news));
        return stepOutside({ is: "ended", refusal: news, wasIn: Boolean(welcome) });
    }
  }

  const pass = { token: settings.value.token, key };
  batch(() => {
    hangUp();
    session.value = new Session(code, pass, (news) => batch(() => hear(news)));
  });
}

/** The seats stay this device's. */
export function hangUp() {
  batch(() => {
    session.peek()?.end();
    session.value = undefined;
    stepOutside({ is: "connecting" });
  });
}

function sitAt(now: Table) {
  const before = table.peek()?.standing;
  const { round, rights, plan } = now.standing;

  if (before?.round !== round || !now.setup.dealt) view.value = roll.value = miss.value = undefined;
  const planner = plan?.kind === "little_one" ? plans.little_one : plans.usual;
  if (before?.plan && plan) planner.keepChanges(before.plan, plan);
  if (!rights.owns) knocks.value = NO_KNOCKS;
  if (connection.peek().is !== "in") connection.value = { is: "in" };
  table.value = now;
}

function stepOutside(why: Connection) {
  connection.value = why;
  table.value = view.value = roll.value = miss.value = undefined;
  knocks.value = NO_KNOCKS;
}

function shared(key: string) {
  return backend.alone ? undefined : key;
}
