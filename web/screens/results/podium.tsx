/** Who won, on their podium, with the best moments and the confetti. */

import { useMemo } from "preact/hooks";
import type { Player } from "../../net/types.ts";
import { personOf } from "../../state/people.ts";
import { Back } from "../../ui/cards.tsx";
import { Creature } from "../../ui/cast/creature.tsx";
import { CharacterBack } from "../../ui/cast/prizes.tsx";
import { Icon, Typed } from "../../ui/icon.tsx";
import { Name } from "../../ui/players.tsx";
import type { Ending, Moment } from "./ending.ts";
import "./podium.css";

const CONFETTI = 48;
const FAN = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
const LONG_HEADING = 26;

interface PodiumProps {
  ending: Ending;
  players: Player[];
  /** How the game ended, if by a count. */
  how: string;
}

export function Podium({ ending: { kind, heroes, heading, detail }, players, how }: PodiumProps) {
  const hasWon = kind !== "consoled";
  const back = personOf(players[heroes[0]])?.back;

  return (
    <header class={`winners ${kind}`}>
      <div
        class="podium"
        aria-hidden
        data-animal={players[heroes[0]].animal}
        style={{ "--heroes": heroes.length }}
      >
        {hasWon &&
          FAN.map((turn) => (
            <i key={turn} style={{ "--turn": turn }}>
              {back ? <CharacterBack animal={back} /> : <Back />}
            </i>
          ))}
        <div class="heroes">
          {heroes.map((seat) => (
            <Creature
              key={seat}
              animal={players[seat].animal}
              mood={hasWon ? "cheering" : "waiting"}
              whole
            />
          ))}
        </div>
        {hasWon && <Icon of={kind === "champion" ? "🏆" : "👑"} />}
      </div>
      <h1 class={heading.length > LONG_HEADING ? "long" : undefined}>
        <Typed text={heading} />
      </h1>
      {detail && (
        <p>
          <Typed text={detail} />
        </p>
      )}
      {how && kind !== "champion" && <p>{how}</p>}
    </header>
  );
}

/** It says whose it is, where it could be several people's. */
export function Banner({ moment, whose }: { moment: Moment; whose?: Player }) {
  return (
    <p class={moment.isNew ? "moment new" : "moment"}>
      <Icon of={moment.icon} />
      <span>
        {whose && <Name of={whose} />}
        {whose && ": "}
        {moment.words}
      </span>
    </p>
  );
}

export function Confetti() {
  const lucks = useMemo(() => Array.from({ length: CONFETTI }, Math.random), []);

  return (
    <div class="confetti">
      {lucks.map((luck, piece) => (
        <i key={luck} style={{ "--across": piece / CONFETTI, "--luck": luck }} />
      ))}
    </div>
  );
}
