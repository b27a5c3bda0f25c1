/** The people who play at this device. A name or an animal can change, and an id cannot. */

import { effect, untracked } from "@preact/signals";
import type { Player } from "../net/types.ts";
import { plans } from "./plans.ts";
import { playersAt } from "./seats.ts";
import { differ } from "./section.ts";
import { type Person, store } from "./store.ts";
import { table } from "./table.ts";

/** Nobody, until they have finished a game. */
export function personOf({ person }: Pick<Player, "person">) {
  return store.people.value.find(({ id }) => id === person);
}

/** A shelf goes by the name and the animal that its person last had. */
export function followPeople() {
  effect(() => {
    const at = table.value;
    const players = at ? playersAt(at.setup, at.device) : plans.usual.plan.players;

    const asNow = (person: Person) => {
      const {
        name,
        goes_by = "",
        animal,
      } = players.find((it) => it.person === person.id) ?? person;
      return { ...person, name, goes_by, animal };
    };

    untracked(() => {
      const { value } = store.people;
      if (differ(value.map(asNow), value)) store.people.change((people) => people.map(asNow));
    });
  });
}
