/** The people who play at this device. A name or an animal can change, and an id cannot. */

import { effect, untracked } from "@preact/signals";
import type { Player } from "../net/types.ts";
import { plans } from "./plans.ts";
import { playersAt } from "./seats.ts";
import { differ } from "./section.ts";
import { type Person, settings, store } from "./store.ts";
import { table } from "./table.ts";

/** Nobody, until they have finished a game. */
export function personOf({ person }: Pick<Player, "person">) {
  return store.people.value.find(({ id }) => id === person);
}

export function chooseBack(id: string, back: string) {
  store.people.change((people) => people.map((it) => (it.id === id ? { ...it, back } : it)));
}

/** Someone, as a form asks for them. The name is empty if they chose none. */
export type Who = Pick<Player, "person" | "name" | "animal">;

export function whoIs(player: Player): Who {
  return { person: player.person, name: chosenName(player), animal: player.animal };
}

/** Without the number that tells two namesakes apart. */
export function chosenName(named: Pick<Player, "name" | "goes_by"> & { asked_name?: string }) {
  return named.goes_by ? "" : named.asked_name || named.name;
}

export function knownPeople(): Who[] {
  return store.people.value.map((it) => ({
    person: it.id,
    name: chosenName(it),
    animal: it.animal,
  }));
}

/** Who sits down at a friend's table, unless they say otherwise. */
export function usualGuest() {
  const first = plans.usual.plan.players.find(({ bot }) => !bot);
  const guest = settings.value.guest ?? (first && whoIs(first));
  return knownPeople().find(({ person }) => person === guest?.person) ?? guest;
}

/** A shelf goes by the name and the animal that its person last had. */
export function followPeople() {
  effect(() => {
    const at = table.value;
    const players = at ? playersAt(at.setup, at.device) : plans.usual.plan.players;

    const asNow = (person: Person) => {
      const player = players.find((it) => it.person === person.id && !it.bot);
      if (!player) return person;

      const { asked_name, name, goes_by = "", animal } = player;
      return { ...person, name: asked_name || name, goes_by, animal };
    };

    untracked(() => {
      const { value } = store.people;
      if (differ(value.map(asNow), value)) store.people.change((people) => people.map(asNow));
    });
  });
}
