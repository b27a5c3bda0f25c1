/** One of the cast: its head, or all of it that shows across a table. */

import { useMemo } from "preact/hooks";
import { Drawing } from "../art.tsx";
import { ANIMALS } from "./animals.ts";
import { blinks } from "./blinking.ts";
import { CHARACTERS } from "./characters.ts";
import { blink, eyes, type Mood, mouth, SIGNS } from "./face.ts";
import { limb } from "./limbs.ts";
import type { Look } from "./parts.ts";
import { Inked, patches, SHADE, spot } from "./pens.tsx";
import "./cast.css";

export type { Mood };

export const CAST = { ...ANIMALS, ...CHARACTERS };

/** How the head is held, and where the right paw is. */
const POSES: Record<Mood, [head: string, paw: string]> = {
  waiting: ["", "translate(27 69) rotate(184)"],
  concentrating: ["translate(0 5)", "translate(21 68) rotate(212)"],
  cheering: ["rotate(-5)", "translate(53 28) rotate(48)"],
  wincing: ["translate(0 4) rotate(5)", "translate(29 43) rotate(-6)"],
  dozy: ["translate(0 12) rotate(10)", "translate(18 69) rotate(225)"],
};

interface Props {
  animal: string;
  mood?: Mood;
  whole?: boolean;
}

/** With a mood it is alive, and blinks. Without, it is a portrait. */
export function Creature({ animal, mood, whole }: Props) {
  // The table renders at every card, which must not wait for a drawing that has not changed.
  return useMemo(() => animal in CAST && drawn({ animal, mood, whole }), [animal, mood, whole]);
}

function drawn({ animal, mood, whole }: Props) {
  const look = CAST[animal];
  const [held, paw] = whole ? POSES[mood ?? "waiting"] : [];
  const box = whole ? "-70 -54 140 140" : "-50 -52 100 100";

  const paws = [1, -1].map((side) => (
    <g key={side} transform={`scale(${side} 1) ${paw} scale(.42)`}>
      <Inked of={limb(look, 62)} rim={9} />
    </g>
  ));

  return (
    <span class="creature" aria-hidden>
      <svg viewBox={box} aria-hidden="true">
        {whole ? <Body look={look} /> : <Inked of={look.clue ?? []} />}
        {whole && mood !== "wincing" && paws}
        <g transform={held}>
          <Head look={look} mood={mood} />
        </g>
        {whole && mood === "wincing" && paws}
      </svg>
      {(mood === "waiting" || mood === "concentrating") && (
        <svg class="blink" viewBox={box} ref={blinks} aria-hidden="true">
          <g transform={`${held ?? ""} translate(${look.aside ?? 0})`}>
            <Drawing of={blink(look, mood)} />
          </g>
        </svg>
      )}
    </span>
  );
}

/** A head for use inside another drawing. */
export function Portrait({ animal }: { animal: string }) {
  return (
    <>
      <Inked of={CAST[animal].clue ?? []} />
      <Head look={CAST[animal]} />
    </>
  );
}

function Head({ look, mood = "waiting" }: { look: Look; mood?: Mood }) {
  const [down, size] = look.mouth;

  return (
    <>
      <Inked of={look.head} />
      <g transform={`translate(${look.aside ?? 0})`}>
        <Drawing of={eyes(look, mood)} />
        <g transform={`translate(0 ${down}) scale(${size})`}>
          <Drawing of={mouth(look, mood)} />
        </g>
        <Drawing of={look.nose ?? []} />
      </g>
      <Drawing of={SIGNS[mood] ?? []} />
    </>
  );
}

function Body({ look: { coat, belly, behind = [], chest = [] } }: { look: Look }) {
  return (
    <>
      <Inked of={behind} />
      <Inked
        of={[
          patches(coat, "M0 20C24 20 33 42 33 66Q33 73 26 73L0 73"),
          patches(belly, "M0 36C15 36 22 54 22 73L0 73"),
          spot(SHADE, 0, 36, 26, 11),
          ...chest,
        ]}
      />
    </>
  );
}
