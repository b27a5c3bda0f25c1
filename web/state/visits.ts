/** The tables that this device has been at, and so its ways back to them. */

import { computed, effect, untracked } from "@preact/signals";
import { backend } from "../net/backend.ts";
import type { Refusal } from "../net/types.ts";
import { playersAt } from "./seats.ts";
import { differ } from "./section.ts";
import { store, type Visit } from "./store.ts";
import { connection, session, table, view } from "./table.ts";

const UNFINISHED_KEPT = 10;

/** Refusals after which there is nothing to go back to. Any other may pass. */
const GONE = ["no_table", "not_a_code", "expired", "not_saved", "damaged"];

export function isGone({ code = "" }: Refusal) {
  return GONE.includes(code);
}

export function visitTo(code: string) {
  return store.tables.value.find((visit) => visit.code === code);
}

export function noteVisit(code: string, facts: Partial<Visit>) {
  const blank = { code, players: [], isUnfinished: false, isPlaying: false, isWatching: false };
  const at = Date.now();

  store.tables.change((visits) => [
    { ...blank, ...visits.find((visit) => visit.code === code), ...facts, at },
    ...visits.filter((it) => it.code !== code && it.isUnfinished).slice(0, UNFINISHED_KEPT),
  ]);
}

export function forgetVisit(code: string) {
  store.tables.change((visits) => visits.filter((visit) => visit.code !== code));
}

/** A server forgets old tables, and so does the app. While it cannot say which, all stay. */
export async function forgetGoneTables() {
  const codes = store.tables.value.map(({ code }) => code);
  const kept = codes.length ? await backend.existing(codes).catch(() => codes) : [];

  for (const code of codes) if (!kept.includes(code)) forgetVisit(code);
}

export function keepVisits() {
  const isPlaying = computed(() => view.value?.winners.length === 0);
  let noted: unknown;

  effect(() => {
    const [at, now] = [table.value, connection.value];
    const code = session.value?.code ?? "";

    if (now.is === "ended" && isGone(now.refusal)) {
      untracked(() => forgetVisit(code));
    }
    if (!at) noted = undefined;
    if (!at || (at.setup.dealt && !view.peek() && !isPlaying.value)) return;

    const { setup, standing, device } = at;
    const isMidSeries = Boolean(setup.first_to) && setup.players.some(({ wins }) => wins);
    const isOn = isPlaying.value || (isMidSeries && !standing.champions.length);
    const facts = {
      players: setup.players.map(({ name, goes_by }) => ({ name, goes_by })),
      isPlaying: isPlaying.value,
      isUnfinished: isOn && playersAt(setup, device).length > 0,
    };

    if (differ(facts, noted)) untracked(() => noteVisit(at.code, facts));
    noted = facts;
  });
}
