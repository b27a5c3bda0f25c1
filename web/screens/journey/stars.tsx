/** The stars that a character gives. */

import type { Map as Atlas, Place } from "../../net/types.ts";
import { Star } from "../../ui/cast/prizes.tsx";
import { characterOf } from "../players/characters.tsx";
import "./stars.css";

export const STARS = [1, 2, 3];

export function Stars({ count }: { count: number }) {
  return (
    <span class="three-stars">
      {STARS.map((star) => (
        <Star key={star} earned={star <= count} />
      ))}
    </span>
  );
}

export function starsIn({ places }: Atlas) {
  return places.reduce((sum, { stars }) => sum + stars, 0);
}

export function animalAt({ outing }: Pick<Place, "outing">) {
  return characterOf(outing.bot)?.animal ?? "";
}
