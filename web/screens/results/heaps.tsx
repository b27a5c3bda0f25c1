/** Each player's cards, spread out so that the longest heap is plainly the winner's. */

import type { Player, View } from "../../net/types.ts";
import { Star } from "../../ui/cast/prizes.tsx";
import { Icon, Typed } from "../../ui/icon.tsx";
import { Avatar, nameOf } from "../../ui/players.tsx";
import { tn } from "../../words/words.ts";
import type { Moment } from "./ending.ts";
import "./heaps.css";

interface HeapsProps {
  view: View;
  players: Player[];
  firstTo: number;
  moments: Moment[];
}

export function Heaps({ view, players, firstTo, moments }: HeapsProps) {
  const held = view.stocks.map(
    (stock, seat) => view.won[seat] ?? stock + (view.face_up[seat]?.[1] ?? 0),
  );
  const places = [...held.keys()].sort((one, other) => held[other] - held[one]);
  const isSeries = firstTo > 0 || players.reduce((games, { wins }) => games + wins, 0) > 1;

  const rows = places.map((seat) => {
    const [player, cards] = [players[seat], held[seat]];
    const moment = moments.find((each) => each.seat === seat);

    return (
      <li key={seat} data-animal={player.animal}>
        <div class="portrait">
          <Avatar of={player} />
          {view.winners.includes(seat) && <Icon of="👑" />}
        </div>
        <div>
          <div class="name">
            <bdi>
              <Typed text={nameOf(player)} />
            </bdi>
            {isSeries && <Stars wins={player.wins} firstTo={firstTo} />}
          </div>
          <div class="heap">
            {cards > 0 && (
              <div class="spread" style={{ "--most": Math.max(...held) }}>
                {upTo(cards).map((card) => (
                  <i key={card} />
                ))}
              </div>
            )}
            {moment && (
              <span class="hint">
                <Icon of={moment.icon} /> {moment.words}
              </span>
            )}
          </div>
        </div>
        <b class="held" role="img" aria-label={tn("{count} card", "{count} cards", cards)}>
          {cards}
        </b>
      </li>
    );
  });

  return <ol class={rows.length > 4 ? "heaps crowded" : "heaps"}>{rows}</ol>;
}

function Stars({ wins, firstTo }: { wins: number; firstTo: number }) {
  const label = firstTo
    ? tn("{count} win of {firstTo}", "{count} wins of {firstTo}", wins, { firstTo })
    : tn("{count} win", "{count} wins", wins);

  return (
    <span class="stars" role="img" aria-label={label}>
      {upTo(firstTo || Math.min(wins, 1)).map((win) => (
        <Star key={win} earned={win < wins} />
      ))}
      {!firstTo && wins > 0 && wins}
    </span>
  );
}

function upTo(count: number) {
  return [...Array(count).keys()];
}
