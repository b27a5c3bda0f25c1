/** How a player looks and is spoken of, wherever they appear. */

import { catalogue } from "../net/backend.ts";
import { list, named, t } from "../words/words.ts";
import { Creature, type Mood } from "./cast/creature.tsx";
import { Icon, Typed } from "./icon.tsx";
import "./players.css";

export interface Named {
  name: string;
  goes_by?: string;
  stood_in?: boolean;
}

export function Avatar({ of, mood }: { of: { animal: string; stood_in?: boolean }; mood?: Mood }) {
  return (
    <span class={of.stood_in ? "avatar stood-in" : "avatar"} data-animal={of.animal}>
      <Creature animal={of.animal} mood={mood} />
      {of.stood_in && (
        <span class="robot">
          <Icon of="🤖" />
        </span>
      )}
    </span>
  );
}

export function Name({ of }: { of: Named }) {
  return (
    <bdi>
      <Typed text={plainName(of)} />
    </bdi>
  );
}

/** An animal's or a character's own name. */
export function usualName(animal: string) {
  return named(animal, catalogue.usual_names[animal]);
}

/** The person's own name, whoever plays their cards. It belongs in a <bdi>. */
export function plainName({ name, goes_by = "" }: Named) {
  return named(goes_by, name);
}

/** For a sentence. It is isolated, so that one written right to left turns nothing around. */
export function personsName(player: Named) {
  return isolated(plainName(player));
}

/** Likewise. A bot that plays for someone never passes for them, here or in the record. */
export function nameOf(player: Named) {
  const name = personsName(player);
  return player.stood_in ? t("{name} (bot)", { name }) : name;
}

export function namesOf(players: Named[]) {
  return list(players.map(nameOf));
}

export function peopleOf(players: Named[]) {
  return list(players.map(personsName));
}

export function isolated(text: string) {
  return `\u2068${text}\u2069`;
}
