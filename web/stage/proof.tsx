/** Why two cards did or did not match, in small: "3 + 4" = "7". */

import { Card, type Pack } from "../ui/faces.tsx";
import "./proof.css";

export function Proof({ cards: [one, other], pack }: { cards: string[]; pack: Pack }) {
  return (
    <span class="proof" data-unlike={one[0] !== other[0] || undefined}>
      <Card card={one} pack={pack} />
      <b>=</b>
      <Card card={other} pack={pack} />
    </span>
  );
}
