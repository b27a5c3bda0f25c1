/** One player on the board: their face-up pile, and beside it their animal, name and heaps. */

import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { Hand } from "../buttons/hand.tsx";
import { catalogue } from "../net/backend.ts";
import type { Player, View } from "../net/types.ts";
import { personOf } from "../state/people.ts";
import type { Table } from "../state/table.ts";
import { Back } from "../ui/cards.tsx";
import { Creature, type Mood } from "../ui/cast/creature.tsx";
import { CharacterBack, Star } from "../ui/cast/prizes.tsx";
import { Icon } from "../ui/icon.tsx";
import { nameOf, plainName } from "../ui/players.tsx";
import { tn } from "../words/words.ts";
import { noteOn } from "./commentary.ts";
import { Fitted } from "./fitted.tsx";
import { inBox, type SeatBoxes } from "./layout.ts";
import type { Stage } from "./stage.ts";
import "./seat.css";

/** In pixels. Any smaller, and only the head is drawn. */
const LEAST_WHOLE_FIGURE = 84;

interface Props {
  stage: Stage;
  table: Table;
  view: View;
  seat: number;
  boxes: SeatBoxes;
  /** The face-up pile. */
  children: ComponentChild;
}

export function Seat({ stage, table, view, seat, boxes: { plate, mat }, children }: Props) {
  const { motion, presses } = stage;
  const { players, rules, dealt } = table.setup;
  const player = players[seat];
  const [count, mood] = [view.stocks[seat], moodOf(seat, view, player)];
  const whole = plate.figure >= LEAST_WHOLE_FIGURE;
  const won = view.won[seat] ?? 0;
  const leads = dealt > 1 && won > 0 && won === Math.max(...view.won);
  const bubble = stage.bubbles.value[seat];
  const note = !bubble && noteOn(seat, view, table);

  const isCharacter = catalogue.ladder.some(({ animal }) => animal === player.animal);
  const prize = personOf(player)?.back || (isCharacter && player.animal);
  const back = useMemo(() => (prize ? <CharacterBack animal={prize} /> : <Back />), [prize]);
  const creature = useMemo(
    () => <Creature animal={player.animal} mood={mood} whole={whole} />,
    [player.animal, mood, whole],
  );

  const { figure, heap, line } = plate;
  const sizes = { "--figure": `${figure}px`, "--heap": `${heap}px`, "--line": `${line}px` };

  return (
    <section
      class="seat"
      aria-label={nameOf(player)}
      data-animal={player.animal}
      data-turn={(view.turn === seat && dealt > 1 && !view.verdict?.snaps.length) || undefined}
      data-out={view.out.includes(seat) || undefined}
    >
      <div
        class="plate"
        style={{ ...inBox(plate), ...sizes }}
        data-form={plate.form}
        onPointerDown={() => presses.flip(seat)}
      >
        <div class="sitter" data-mood={mood} data-keen={view.moods[seat] === "keen" || undefined}>
          {creature}
          {leads && <Icon of="👑" />}
          {bubble && (
            <div key={bubble.key} class="bubble" onAnimationEnd={() => stage.say(seat)}>
              <Fitted icon={bubble.icon} words={(!whole && bubble.brief) || bubble.words} />
            </div>
          )}
          {note && (
            <div class="remark">
              <Fitted {...note} />
            </div>
          )}
        </div>
        <div class="tag">
          <Fitted words={plainName(player)} />
        </div>
        <div
          ref={motion.mark(`stock ${seat}`)}
          class="packet stock"
          role="img"
          aria-label={tn("{count} card face down", "{count} cards face down", count)}
          style={{ "--depth": count }}
          data-empty={!count || undefined}
          data-lifted={stage.lifted.value === seat || undefined}
          data-beat={motion.lights.value || undefined}
        >
          {back}
          {!rules.lively && <b class="count">{count}</b>}
          <Hand presses={presses} seat={seat} does="flip" />
        </div>
        {rules.lively && dealt > 1 && <Won count={won} />}
      </div>
      {mat && (
        <div class="mat" style={inBox(mat)}>
          {children}
        </div>
      )}
    </section>
  );
}

/** The cards that a seat has put aside. */
function Won({ count }: { count: number }) {
  return (
    <div
      class="packet winnings"
      role="img"
      aria-label={tn("{count} card won", "{count} cards won", count)}
      style={{ "--depth": count }}
      data-empty={!count || undefined}
    >
      <span class="card">
        <Star earned />
      </span>
      <b class="count">{count}</b>
    </div>
  );
}

/** It follows only what has happened: a card that matches gets the same stare as any other. */
function moodOf(seat: number, view: View, { bot }: Player): Mood {
  const { snaps = [], faults = [] } = view.verdict ?? {};
  const hasSnapped = snaps.some(({ seats }) => seats.includes(seat));

  if (hasSnapped || view.winners.includes(seat)) return "cheering";
  // A person who was only slower is not made to feel it.
  if (faults.some((fault) => fault.seat === seat) || (bot && snaps.length)) return "wincing";
  if (view.out.includes(seat) || view.moods[seat] === "dozy") return "dozy";
  return bot && view.event === "flip" ? "concentrating" : "waiting";
}
