/** What tells one device from another, the same on its own screen and the owner's. */

import type { Knock } from "../net/types.ts";
import { named } from "../words/words.ts";
import { Avatar } from "./players.tsx";
import "./sign.css";

type Mark = Pick<Knock, "animal" | "number">;

export function Sign({ of }: { of: Mark }) {
  return (
    <span class="sign">
      <Avatar of={of} />
      <span class="unseen">{named(of.animal, of.animal)} </span>
      {of.number}
    </span>
  );
}

export function signInWords({ animal, number }: Mark) {
  return `${named(animal, animal)} ${number}`;
}
