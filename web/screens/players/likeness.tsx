/** One of the cast at the table's edge, on its own colour. It fills the room that it is given. */

import { Creature, type Mood } from "../../ui/cast/creature.tsx";
import "./likeness.css";

export function Likeness({ animal, mood }: { animal: string; mood: Mood }) {
  return (
    <span class="likeness" data-animal={animal}>
      <Creature animal={animal} mood={mood} whole />
    </span>
  );
}
