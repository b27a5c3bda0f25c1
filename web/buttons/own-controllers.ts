/** Each person's own controller, and what its buttons do in a game and outside one. */

import { effect, signal, untracked } from "@preact/signals";
import type { Player } from "../net/types.ts";
import { notify } from "../state/notice.ts";
import { seatsHere } from "../state/seats.ts";
import { table } from "../state/table.ts";
import { showing } from "../ui/dialog.tsx";
import { personsName } from "../ui/players.tsx";
import { t } from "../words/words.ts";
import { type Push, pluggedIn, pollControllers, watchControllers } from "./controllers.ts";
import { idOf, peopleHere } from "./own-keys.ts";
import type { Presses } from "./presses.ts";
import { steerBy } from "./steering.ts";

/** By person. An unplugged controller stays theirs, for when it is back. */
const owned = signal<Record<string, string>>({});

let game: { presses: Presses; pause: () => void } | undefined;
/** The controller that is pressing one of the page's buttons at this moment. */
let pressing: string | undefined;

export function hasController(player: Player) {
  return pluggedIn.value.includes(owned.value[idOf(player)]);
}

/** For a button's click, if a controller made it. Two people who both have one swap. */
export function takeController(player: Player) {
  if (!pressing) return;

  const other = ownerOf(pressing);
  const swapped = other && { [idOf(other)]: owned.value[idOf(player)] };
  owned.value = { ...owned.value, ...swapped, [idOf(player)]: pressing };
  notify(t("That controller is for {name}. Any button snaps.", { name: personsName(player) }));
}

export function followControllers() {
  let before: string[] = [];

  watchControllers((push) => {
    pressing = push.controller;
    obey(push);
    pressing = undefined;
  });

  return pluggedIn.subscribe((now) => {
    const [loser] = before.filter((it) => !now.includes(it)).flatMap((it) => ownerOf(it) ?? []);
    before = now;
    if (!loser) return;

    notify(t("{name}’s controller is unplugged.", { name: personsName(loser) }));
    if (table.value?.standing.rights.hosts && !showing.value.length) game?.pause();
  });
}

/** Gives the way to stop. */
export function listenForControllers(presses: Presses, pause: () => void) {
  game = { presses, pause };
  presses.stopwatch.catchUp = pollControllers;

  // Every button snaps, so none is left to flip with. The table still keeps the pace.
  const stopFlipping = effect(() => {
    const { turn } = presses.shown.value;
    const player = turn === null ? undefined : table.peek()?.setup.players[turn];
    if (player && !player.auto_flip && hasController(player)) untracked(() => presses.flip());
  });

  return () => {
    stopFlipping();
    if (game?.presses === presses) game = undefined;
  };
}

function obey({ controller, control, isStick, at }: Push) {
  const playing = showing.value.length ? undefined : game;
  const owner = ownerOf(controller);
  if (playing && control === "start") return playing.pause();

  // The press that takes a person does nothing else, or it would be a false snap.
  const taker = !owner && !isStick && nextWithout();
  if (taker) return takeController(taker);

  const here = table.value ? seatsHere(table.value) : [];
  if (!playing || !here.length) return steerBy(control);

  const seat = here.find((seat) => table.value?.setup.players[seat].id === owner?.id);
  if (seat !== undefined && !isStick) playing.presses.call(seat, at, {});
}

function ownerOf(controller: string) {
  return peopleHere.value.find((player) => owned.value[idOf(player)] === controller);
}

/** A controller may come back under another number, so whoever has lost one is first. */
function nextWithout() {
  const without = peopleHere.value.filter((player) => !hasController(player));
  return without.find((player) => owned.value[idOf(player)]) ?? without[0];
}
