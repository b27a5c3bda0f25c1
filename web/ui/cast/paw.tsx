/** An animal's own paw, to slam on the cards. */

import { CAST } from "./creature.tsx";
import { limb } from "./limbs.ts";
import { Inked } from "./pens.tsx";

/** Its box is square about the palm. The arm runs out of the bottom, far enough for any table. */
export function Paw({ animal }: { animal: string }) {
  return (
    <svg class="paw" viewBox="-45 -45 90 90" aria-hidden="true">
      <Inked of={limb(CAST[animal], 1100)} />
    </svg>
  );
}
