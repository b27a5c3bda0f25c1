/** The cards on the table. It draws what a view holds, and knows no rules. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Hand } from "../buttons/hand.tsx";
import { isTwoWay, seatings } from "../buttons/sides.ts";
import { timeOf } from "../buttons/stopwatch.ts";
import type { View } from "../net/types.ts";
import { seatsHere } from "../state/seats.ts";
import { settings } from "../state/store.ts";
import type { Table } from "../state/table.ts";
import { display } from "../ui/display.ts";
import { awaitsFaces } from "../ui/faces.tsx";
import { t } from "../words/words.ts";
import { inBox, layOut, poolWidth } from "./layout.ts";
import { type Cards, Pile, prepareCards, type TopIn } from "./pile.tsx";
import { Seat } from "./seat.tsx";
import { Slammed } from "./slam.tsx";
import type { Stage } from "./stage.ts";
import "./board.css";

export function Board({ stage, table }: { stage: Stage; table: Table }) {
  const { setup } = table;
  const { presses, motion } = stage;
  const view = stage.shown.value;
  const here = seatsHere(table);

  const twoWay = isTwoWay(here, display.value);
  const [cards, setCards] = useState<Cards>();
  const [element, layout] = useLayout(table);

  useLayoutEffect(() => {
    const prepared = prepareCards(setup, twoWay);
    setCards(() => prepared);
  }, [twoWay, awaitsFaces(setup)]);

  useLayoutEffect(() => {
    if (layout) motion.arrive();
  });

  const isOneSwitch = settings.value.oneSwitch && here.length === 1;
  const { call, strict, piles } = setup.rules;
  const maySlap =
    !isOneSwitch && here.length === 1 && (call === "slap" || (call === "shout" && strict));

  /** The card beneath a shared pile's top is slapped as that pile. */
  const pile = (look: string, topIn: TopIn, digit?: number) => {
    const [top] = topIn(view) ?? [];
    const slap = (event: PointerEvent) => {
      const [card] = (topIn === beneathIn ? sharedIn : topIn)(presses.faces.peek()) ?? [];
      if (card && maySlap) presses.call(here[0], timeOf(event), { slap: card });
    };

    return (
      cards && (
        <Pile
          class={look}
          data-key={top && call === "slap" ? digit : undefined}
          cards={cards}
          faces={presses.faces}
          topIn={topIn}
          onPointerDown={slap}
        >
          {top && maySlap && <Hand presses={presses} seat={here[0]} does={{ slap: top }} />}
        </Pile>
      )
    );
  };

  return (
    <>
      <div
        ref={element}
        class="board"
        style={{ "--card": `${layout?.card}px` }}
        data-repeats
        onPointerDown={(event) => isOneSwitch && presses.call(here[0], timeOf(event), {})}
      >
        {layout && (
          <>
            {/* A corner of a word or a picture tells nothing, so with a deck both cards show. */}
            <div
              class="middle"
              ref={motion.mark("middle")}
              style={inBox(layout.middle)}
              data-side-by-side={setup.faces ? "" : undefined}
            >
              {piles === "shared" && pile("beneath", beneathIn)}
              {piles === "shared" && pile("pile shared", sharedIn)}
            </div>
            {layout.seats.map((boxes, seat) => (
              <Seat key={seat} stage={stage} table={table} view={view} seat={seat} boxes={boxes}>
                {pile("pile", (now) => now.face_up[seat], seat + 1)}
              </Seat>
            ))}
            <div class="pond" style={inBox(layout.pond)}>
              {view.pools.length > 0 && (
                <section
                  class="water"
                  aria-label={t("Pool")}
                  style={{ "--card": `${poolWidth(layout.pond, view.pools.length)}px` }}
                >
                  {view.pools.map((_, pool) => pile("pile pool", (now) => now.pools[pool]))}
                </section>
              )}
            </div>
            <Slammed stage={stage} table={table} layout={layout} twoWay={twoWay} />
          </>
        )}
      </div>
      <div class="motion" ref={motion.mark("layer")} aria-hidden />
    </>
  );
}

/** The layout that suits the room which an element has. It is measured before it is first seen. */
function useLayout(table: Table) {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    observer.observe(element.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);

  const { dealt, rules, faces } = table.setup;
  const sharedCards = rules.piles === "own" ? 0 : faces ? 2 : 1;
  const here = seatsHere(table);

  const layout = useMemo(
    () => layOut(room, { seatings: seatings(dealt, here, display.value), here, sharedCards }),
    [room, here.join(), display.value],
  );
  return [element, layout] as const;
}

/** A game's last two cards stay in sight, though they have been won. */
function sharedIn({ last_cards: [last], shared }: View): ReturnType<TopIn> {
  return last ? [last, 1] : shared;
}

function beneathIn({ last_cards, beneath }: View): ReturnType<TopIn> {
  const card = last_cards[1] ?? beneath;
  return card ? [card, 0] : undefined;
}
