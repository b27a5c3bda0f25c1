/** A race's verdict, in the board's place for a moment: the match, the winner, and the times. */

import { Fragment } from "preact";
import type { Call, Snap, View } from "../net/types.ts";
import type { Table } from "../state/table.ts";
import { Card } from "../ui/faces.tsx";
import { Icon } from "../ui/icon.tsx";
import { Avatar, nameOf } from "../ui/players.tsx";
import { seconds, t } from "../words/words.ts";
import { tellsTimes } from "./commentary.ts";
import { Fitted } from "./fitted.tsx";
import type { Moment } from "./moments.ts";
import "./photo-finish.css";

const MOST_CARDS = 4;

export interface Finish {
  showing: number;
  snaps: Snap[];
  /** The quickest first. */
  times: Call[];
  moment?: Moment;
}

/** None, if it would hide a match that is still there to be won. */
export function finishOf({ showing, verdict, matches }: View, moment?: Moment): Finish | undefined {
  if (!verdict?.snaps.length || matches.length) return;
  return { showing, snaps: verdict.snaps, times: verdict.right, moment };
}

export function withLate(finish: Finish, late: Call): Finish {
  if (finish.times.some(({ seat }) => seat === late.seat)) return finish;
  return { ...finish, times: [...finish.times, late].sort((one, other) => one.ms - other.ms) };
}

interface Props {
  finish: Finish;
  table: Table;
  twoWay?: boolean;
}

export function PhotoFinish({ onEnd, ...props }: Props & { onEnd: () => void }) {
  const { finish, table } = props;
  const { snaps, moment } = finish;
  const [{ match, seats }] = snaps;
  const winners = snaps.flatMap((snap) => snap.seats).map((seat) => table.setup.players[seat]);
  const isTimed = tellsTimes(table);

  return (
    <div
      class="photo"
      style={{ "--lanes": isTimed ? table.setup.dealt : 0 }}
      data-animal={winners.length === 1 ? winners[0].animal : undefined}
      data-cheer={(seats.length === 1 && !winners[0].bot) || undefined}
      onAnimationEnd={(event) => event.target === event.currentTarget && onEnd()}
    >
      <div class="cheered" style={{ "--winners": winners.length }}>
        {winners.map((winner) => (
          <Avatar of={winner} />
        ))}
        <b class="burst">
          {seats.length > 1 ? t("A tie!") : match.pool ? t("Snap Pool!") : t("Snap!")}
        </b>
      </div>
      <Proof {...props} />
      <div class="times">
        {moment && (
          <p class="flourish">
            <Icon of={moment.icon} />
            {moment.words}
          </p>
        )}
        {isTimed && <Lanes {...props} />}
        {isTimed && !table.standing.sets_bests && <small>{t("Times include handicaps")}</small>}
      </div>
    </div>
  );
}

/** Why it was a match: "3 + 4" beside "7". */
function Proof({ finish, table, twoWay }: Props) {
  const snaps = finish.snaps.slice(0, MOST_CARDS / 2);
  const matches = snaps.map(({ match }) => match.cards.slice(0, MOST_CARDS / snaps.length));

  return (
    <div class="proof" style={{ "--cards": matches.flat().length }}>
      {matches.flatMap((cards, group) =>
        cards.map((card, place) => (
          <Fragment key={card}>
            {group + place > 0 && <b>{place > 0 && "="}</b>}
            <Card card={card} pack={table.setup} twoWay={twoWay} />
          </Fragment>
        )),
      )}
    </div>
  );
}

function Lanes({ finish: { times, snaps }, table }: Props) {
  const { players, rules } = table.setup;
  const fastest = Math.max(times[0]?.ms, 1);

  const lanes = times.map(({ seat, ms }) => {
    const hasWon = snaps.some(({ seats }) => seats.includes(seat));

    return (
      <div
        key={seat}
        class={hasWon ? "lane won" : "lane"}
        style={{ "--run": (fastest / Math.max(ms, 1)) ** 2 }}
        data-animal={players[seat].animal}
      >
        <Fitted words={nameOf(players[seat])} />
        <div class="track">
          <Avatar of={players[seat]} />
        </div>
        <span class="flag">{hasWon && <Icon of={rules.call === "slap" ? "✋" : "🏁"} />}</span>
        <b>{seconds(ms, 3)}</b>
      </div>
    );
  });

  return <div class="lanes">{lanes}</div>;
}
