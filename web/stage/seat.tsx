/** One player on the board: their face-up pile, and beside it their animal, name and stock. */

import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { Hand } from "../buttons/hand.tsx";
import type { View } from "../net/types.ts";
import type { Table } from "../state/table.ts";
import { Back } from "../ui/cards.tsx";
import { Icon } from "../ui/icon.tsx";
import { Avatar, nameOf, plainName } from "../ui/players.tsx";
import { tn } from "../words/words.ts";
import { noteOn } from "./commentary.ts";
import { Fitted } from "./fitted.tsx";
import { inBox, type SeatBoxes, type Size } from "./layout.ts";
import type { Stage } from "./stage.ts";
import "./seat.css";

interface Props {
  stage: Stage;
  table: Table;
  view: View;
  seat: number;
  boxes: SeatBoxes;
  /** The face-up pile. */
  children: ComponentChild;
}

export function Seat({ stage, table, view, seat, boxes, children }: Props) {
  const { plate, mat, side } = boxes;
  const { motion, presses } = stage;
  const player = table.setup.players[seat];
  const [count, mood] = [view.stocks[seat], view.moods[seat]];
  const back = useMemo(() => <Back plain />, []);
  const bubble = stage.bubbles.value[seat];
  const note = !bubble && noteOn(seat, view, table);

  return (
    <section
      class="seat"
      aria-label={nameOf(player)}
      data-animal={player.animal}
      data-turn={view.turn === seat || undefined}
      data-out={view.out.includes(seat) || undefined}
      data-mood={mood}
    >
      <div
        class="plate"
        style={inBox(plate)}
        data-form={formOf(plate)}
        data-side={mat && side}
        onPointerDown={() => presses.flip(seat)}
      >
        <div class="sitter" ref={motion.mark(`animal ${seat}`)}>
          <Avatar of={player} />
          {mood && <Icon of={mood === "dozy" ? "💤" : "⚡"} />}
        </div>
        <div class="saying">
          <Fitted words={plainName(player)} />
          {bubble && (
            <div key={bubble.key} class="bubble" onAnimationEnd={() => stage.say(seat)}>
              <Fitted icon={bubble.icon} words={bubble.words} />
            </div>
          )}
          {note && (
            <div class="remark">
              <Fitted {...note} />
            </div>
          )}
        </div>
        <div
          ref={motion.mark(`stock ${seat}`)}
          class="stock"
          role="img"
          aria-label={tn("{count} card face down", "{count} cards face down", count)}
          style={{ "--depth": count }}
          data-lifted={stage.lifted.value === seat || undefined}
          data-beat={motion.lights.value || undefined}
        >
          {count > 0 && back}
          <b class="count">{count}</b>
          <Hand presses={presses} seat={seat} does="flip" />
        </div>
      </div>
      {mat && (
        <div class="mat" style={inBox(mat)}>
          {children}
        </div>
      )}
    </section>
  );
}

function formOf({ width, height }: Size) {
  if (height > Math.max(170, 1.45 * width)) return "tall";
  return width > 2.35 * height ? "flat" : "square";
}
