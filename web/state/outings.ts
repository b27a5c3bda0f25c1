/** Games for one person, alone or on the journey: who plays them, and setting out on one. */

import { catalogue } from "../net/backend.ts";
import type { Order, Outing, Player } from "../net/types.ts";
import { startTable } from "./navigation.ts";
import { plans } from "./plans.ts";
import { moveOn } from "./scores.ts";
import { settings, store } from "./store.ts";
import { table } from "./table.ts";

export function peoplePlanned() {
  return plans.usual.arrangement.players.filter(({ bot }) => !bot);
}

/** Those on the first screen, then those with a shelf, and a little one who has been named. */
export function everyoneHere(): Player[] {
  const [blank] = catalogue.first_plan.plan.players;
  const children = plans.little_one.plan.players.filter((it) => it.part === "child" && !it.goes_by);

  const all = [
    ...peoplePlanned(),
    ...store.people.value.map(({ id, name, goes_by, animal }) => ({
      ...blank,
      person: id,
      name,
      goes_by,
      animal,
    })),
    ...children.map((child) => ({ ...child, part: blank.part })),
  ];

  const once = all.filter((it) => all.find(({ person }) => person === it.person) === it);
  return once.length ? once : [blank];
}

export function soloist() {
  const people = everyoneHere();
  return people.find(({ person }) => person === settings.value.soloist) ?? people[0];
}

/** At the table that this page is at, or else at a new one. */
export function setOut(outing: Outing) {
  if (table.value) moveOn({ do: "deal", outing });
  else startTable(orderFor(outing, soloist()));
}

async function orderFor(outing: Outing, player: Player): Promise<Order> {
  const order = await plans.usual.order();
  return { ...order, plan: { ...order.plan, players: [player] }, outing };
}
