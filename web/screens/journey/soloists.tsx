/** Choosing who plays alone, or whose journey it is. */

import type { Player } from "../../net/types.ts";
import { soloist } from "../../state/outings.ts";
import { choose } from "../../state/store.ts";
import { Choice } from "../../ui/controls.tsx";
import { Avatar, Name } from "../../ui/players.tsx";

export function Soloists({ people, ...words }: { people: Player[]; title: string; hint?: string }) {
  return (
    <Choice
      look="characters"
      options={people.map((player) => ({
        value: player.person,
        icon: <Avatar of={player} />,
        label: <Name of={player} />,
      }))}
      value={soloist().person}
      choose={(soloist) => choose({ soloist })}
      {...words}
    />
  );
}
