/** A race's verdict, on the table itself: paws land on the cards, which then fly to their winner. */

import type { Match, Snap, View } from "../net/types.ts";
import { seatsHere } from "../state/seats.ts";
import type { Table } from "../state/table.ts";
import { Paw } from "../ui/cast/paw.tsx";
import { Burst } from "../ui/cast/prizes.tsx";
import { Card, cardWords } from "../ui/faces.tsx";
import { Icon } from "../ui/icon.tsx";
import { t } from "../words/words.ts";
import { tellsTimes } from "./commentary.ts";
import { around, type Box, CARD_HEIGHT, inBox, type Layout, poolWidth } from "./layout.ts";
import type { Moment } from "./moments.ts";
import { Proof } from "./proof.tsx";
import type { Stage } from "./stage.ts";
import "./slam.css";

export interface Slam {
  showing: number;
  /** A false snap is a snap of no match, by whoever made it. */
  snaps: Snap[];
  isFalse: boolean;
  /** A match is still there to be won, so nothing may lie over the cards. */
  isHurried: boolean;
  /** The ranks of the pools, as they lay. */
  pools: string[];
  moment?: Moment;
}

export function slamOf(view: View, before: View = view, moment?: Moment): Slam | undefined {
  const { showing, event, verdict, matches } = view;
  if (event !== "race" || !verdict) return;

  const slips = verdict.faults.map(({ seat, cost }) => {
    const cards = cost === "pool" ? (before.face_up[seat]?.slice(0, 1) as string[]) : undefined;
    return { seats: [seat], cards: 0, match: { rank: "", cards: cards ?? [], seats: [seat] } };
  });
  const isFalse = !verdict.snaps.length;
  const snaps = isFalse ? slips : verdict.snaps;
  const pools = before.pools.map(([[rank]]) => rank);

  if (snaps.length)
    return { showing, snaps, isFalse, isHurried: matches.length > 0, pools, moment };
}

interface Props {
  stage: Stage;
  table: Table;
  layout: Layout;
  twoWay: boolean;
}

export function Slammed({ stage, table, layout, twoWay }: Props) {
  const slam = stage.slam.value;
  if (!slam) return null;

  const { snaps, isFalse, isHurried, moment } = slam;
  const { setup } = table;
  const { face_up } = stage.shown.peek();
  const [first] = snaps;
  const spot = spotOf(first.match, slam, layout);
  const pair = first.match.cards.slice(-2);
  const hasProof = !isFalse && new Set(pair.map((card) => cardWords(card, setup).words)).size > 1;

  // Where one card of the pair lies above the other, the burst or an arm would hide it whole.
  const isStacked = spot.height > spot.width * 2;
  const aside = isStacked ? spot.x - Math.sign(spot.x) * layout.card * 1.1 : undefined;

  const homeOf = (seat: number): Box => {
    const { plate } = layout.seats[seat];
    const isOwn = seatsHere(table).join() === String(seat);

    // Someone who has the device to themselves sees their paw come from where they sit.
    if (isOwn) return { ...spot, x: aside ?? spot.x, y: spot.y + layout.card * 2 };
    // From the side, an arm comes in low, under the middle of its own card.
    return Math.abs(plate.y - spot.y) < layout.card / 2
      ? { ...plate, y: spot.y + layout.card }
      : plate;
  };

  const cards = snaps.flatMap(({ match, seats }) => {
    const to = isFalse || seats.length > 1 ? layout.pond : layout.seats[seats[0]].plate;

    return placesOf(match, slam, layout).map((from, at) => (
      <div key={match.cards[at]} class="taken" style={flight(from, to)}>
        <Card card={match.cards[at]} pack={setup} twoWay={twoWay} />
      </div>
    ));
  });

  const shades = layout.seats.map(
    ({ mat }, seat) => mat && face_up[seat] && <div key={seat} class="shade" style={inBox(mat)} />,
  );

  const paws = snaps.flatMap(({ match, seats }) =>
    seats.map((seat) => (
      <div
        key={`${match.rank} ${seat}`}
        class="arm"
        style={reach(homeOf(seat), spotOf(match, slam, layout))}
      >
        <Paw animal={setup.players[seat].animal} />
      </div>
    )),
  );

  return (
    <div
      key={slam.showing}
      class="slam"
      data-lively={setup.rules.lively || undefined}
      data-false={isFalse || undefined}
      data-hurried={isHurried || undefined}
      aria-hidden
      onAnimationEnd={(event) => event.target === event.currentTarget && stage.uncover()}
    >
      {!isHurried && !isFalse && shades}
      {cards}
      {!isHurried && paws}
      {!isHurried && (
        <div
          class="shout"
          data-low={homeOf(first.seats[0]).y < spot.y || undefined}
          style={inBox({ ...spot, x: aside ?? spot.x * 0.7 })}
        >
          <Burst>{shoutOf(slam)}</Burst>
          <div class="reasons">
            {hasProof && <Proof cards={pair} pack={setup} />}
            {moment && (
              <p class="flourish">
                <Icon of={moment.icon} />
                {moment.words}
              </p>
            )}
            {!isFalse && tellsTimes(table) && hasHandicaps(table) && (
              <small>{t("Times include handicaps")}</small>
            )}
          </div>
        </div>
      )}
    </div>
  );
}

function hasHandicaps({ setup }: Table) {
  return setup.players.some(({ handicap_ms }) => handicap_ms);
}

function shoutOf({ snaps: [{ seats, match }], isFalse }: Slam) {
  if (isFalse) return t("Oops!");
  if (seats.length > 1) return t("A tie!");
  return match.pool ? t("Snap Pool!") : t("SNAP!");
}

/** Where each card of a match lay. It lists a pool's card, the seats', and then the shared two. */
function placesOf({ cards, rank, seats = [], pool }: Match, { pools }: Slam, layout: Layout) {
  const { card, middle, pond } = layout;
  const sized = ({ x, y }: Box, width: number) => ({ x, y, width, height: width * CARD_HEIGHT });
  const inPool = poolWidth(pond, pools.length);
  const along = (pools.indexOf(rank) - (pools.length - 1) / 2) * inPool;
  const poolAt =
    pond.width > pond.height ? { x: pond.x + along * 1.1 } : { y: pond.y + along * 1.5 };

  const places = [
    ...(pool ? [sized({ ...pond, ...poolAt }, inPool)] : []),
    ...seats.flatMap((seat) => layout.seats[seat].mat ?? []).map((mat) => sized(mat, card)),
  ];

  // A playing card that was beneath is knocked out far enough to be seen.
  const apart = Math.max(middle.width - card * 1.09, card * 0.7) / 2;
  const shared = [-apart, apart].map((x) => sized({ ...middle, x }, card));
  return [...places, ...shared.slice(2 + places.length - cards.length)].slice(0, cards.length);
}

/** Between cards that touch, so as to hide neither. Otherwise on the last of them. */
function spotOf(match: Match, slam: Slam, layout: Layout): Box {
  const places = placesOf(match, slam, layout);
  if (slam.isFalse || !places.length) return layout.middle;

  const both = around(places.slice(-2));
  const doTouch = both.width < 2.5 * layout.card && both.height < 3.3 * layout.card;
  return doTouch ? both : places[places.length - 1];
}

function flight(from: Box, to: Box) {
  const path = `${to.x - from.x}px ${to.y - from.y}px`;
  return { ...inBox(from), "--card": `${from.width}px`, "--to": path };
}

/** An arm is drawn reaching upwards, and is turned to come from its player. */
function reach(from: Box, to: Box) {
  const [across, down] = [from.x - to.x, from.y - to.y];
  const length = `${Math.hypot(across, down)}px`;
  const rotate = `${Math.atan2(-across, down)}rad`;
  return { "--x": `${to.x}px`, "--y": `${to.y}px`, "--reach": length, rotate };
}
