/** Saying who has a seat: which person, by what name, as which animal, and in which part. */

import { useState } from "preact/hooks";
import { catalogue } from "../../net/backend.ts";
import type { Player } from "../../net/types.ts";
import { chosenName, knownPeople, type Who } from "../../state/people.ts";
import { plans } from "../../state/plans.ts";
import { choose, newId, settings } from "../../state/store.ts";
import { arrangement, table } from "../../state/table.ts";
import { Creature } from "../../ui/cast/creature.tsx";
import { Choice } from "../../ui/controls.tsx";
import { Typed } from "../../ui/icon.tsx";
import { Avatar, usualName } from "../../ui/players.tsx";
import { named, t } from "../../words/words.ts";
import { characterOf } from "./characters.tsx";
import { Likeness } from "./likeness.tsx";
import { NameField } from "./name.tsx";

export type Draft = Who & Pick<Player, "part" | "bot">;

interface Props {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  /** The player who has the seat now, if anyone does. */
  seated?: Player;
}

/** Those whom this device knows take turns at a seat, and each keeps their own shelf. */
export function People({ draft, change, seated }: Props) {
  const [first] = useState(draft);
  const [stranger] = useState(newId);
  const people = unseatedPeople(seated);

  if (first.name && !people.some(({ person }) => person === first.person)) people.unshift(first);
  if (!people.length) return null;

  const free = freeAnimals(seated);
  const unused = free.find((animal) => people.every((each) => each.animal !== animal));
  const newcomer = { person: stranger, name: "", animal: unused ?? draft.animal };

  const pick = (id: string) => {
    const { person, name, animal } = people.find((each) => each.person === id) ?? newcomer;
    change({ person, name, animal: free.includes(animal) ? animal : draft.animal });
  };

  const options = people.map((each) => ({
    value: each.person,
    icon: <Avatar of={each} />,
    label: (
      <bdi>
        <Typed text={each.name || usualName(each.animal)} />
      </bdi>
    ),
  }));

  return (
    <Choice
      title={t("Who is it?")}
      options={[...options, { value: stranger, icon: "➕", label: t("Someone new") }]}
      value={people.some(({ person }) => person === draft.person) ? draft.person : stranger}
      choose={pick}
    />
  );
}

export function NameAndAnimal({ draft, change, seated }: Props) {
  const free = freeAnimals(seated);
  const character = seated?.stood_in ? undefined : characterOf(draft.bot);

  const animals = catalogue.animals.map((animal) => ({
    value: animal,
    icon: (
      <span class="animal-face" data-animal={animal}>
        <Creature animal={animal} mood={animal === draft.animal ? "cheering" : undefined} />
      </span>
    ),
    label: <span class="unseen">{named(animal, animal)}</span>,
    disabled: !free.includes(animal),
  }));

  // A character brings its own animal.
  return (
    <>
      <div class="introduction">
        <Likeness animal={character?.animal ?? draft.animal} mood="waiting" />
        <NameField
          label={t("Name")}
          value={draft.name}
          placeholder={usualName(character?.animal ?? (draft.part || draft.animal))}
          choose={(name) => change({ name })}
        />
      </div>
      {!character && (
        <Choice
          title={t("Animal")}
          look="animals"
          options={animals}
          value={draft.animal}
          choose={(animal) => change({ animal })}
        />
      )}
    </>
  );
}

/** At a little one's table. */
export function Part({ draft, change }: Props) {
  return (
    <Choice<Draft["part"]>
      title={t("Little one or grown-up?")}
      look="pictures"
      options={[
        { value: "child", icon: "🧒", label: t("The little one") },
        { value: "grown_up", icon: "🧑", label: t("A grown-up") },
      ]}
      value={draft.part}
      choose={(part) => change({ part })}
    />
  );
}

export function isHere({ device }: Player) {
  return !table.value || device === table.value.device;
}

/** Nobody has two seats. Another device's people are its own, whatever their ids. */
export function isSeated({ person }: Who, except?: Player) {
  const others = arrangement.value.players.filter(({ id }) => id !== except?.id);
  return others.some((player) => isHere(player) && player.person === person);
}

/** A person's new name is theirs at their next table too. */
export function keepName({ person, name, animal }: Who) {
  const planned = plans.usual.plan.players.find((it) => it.person === person && !it.bot);

  if (settings.value.guest?.person === person) choose({ guest: { person, name, animal } });
  if (table.value && planned && chosenName(planned) !== name) {
    plans.usual.ask({ type: "sit", id: planned.id, name });
  }
}

function unseatedPeople(except?: Player) {
  return knownPeople().filter((each) => !isSeated(each, except));
}

function freeAnimals(seated?: Player) {
  const { free_animals } = arrangement.value.advice;
  return seated && catalogue.animals.includes(seated.animal)
    ? [seated.animal, ...free_animals]
    : free_animals;
}
