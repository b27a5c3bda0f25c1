/** What is won: a snap's burst, the journey's stars, and each character's card back. */

import type { HTMLAttributes } from "preact";
import { BACK, Drawing, GOLD, INK, type Shape, star } from "../art.tsx";
import { Portrait } from "./creature.tsx";
import { line, spot, WHITE } from "./pens.tsx";
import "../cards.css";

const BANG =
  "M0-38 14-58 24-35 54-54 51-27 90-33 68-9 98 6 66 15 82 43 45 33 40 58 17 38-3 60-17 37-48 55-48 28-88 35-68 10-98-7-65-16-78-44-42-33-33-57Z";

const BURST: Shape[] = [
  [BANG, "#ee3b45", INK, 4],
  line(GOLD, 4, "M70-46l9-9M90 22l9 4M-66 46l-8 9M-88-26l-10-5M-12-52l-2-8M23 52l2 8"),
];

const STAR = star(0, 4, 44, 24, 5);

const EARNED: Shape[] = [
  line(INK, 16, STAR),
  [STAR, "#ff9f1a", "#ff9f1a", 7],
  [star(0, 2, 36, 20, 5), GOLD, GOLD, 6],
  line(WHITE, 5, "M-2-26l-7 14-14 2"),
];

const UNEARNED: Shape[] = [line("#8b90b5", 16, STAR), [STAR, "#dfe2f2", "#dfe2f2", 7]];

/** A back's ground and its rays. */
const BACKS: Record<string, [string, string]> = {
  snail: ["#c93a72", "#e65c90"],
  sloth: ["#1f66b8", "#3a86db"],
  tortoise: ["#26733f", "#3f9455"],
  duck: ["#0e83a3", "#25a5c4"],
  hedgehog: ["#70452d", "#94613f"],
  squirrel: ["#c4511b", "#e5732e"],
  parrot: ["#c4202f", "#e8434c"],
  cat: ["#6a3fb5", "#8a5fd6"],
  wolf: ["#2b3157", "#454f82"],
  eagle: ["#b87708", "#dc9c1c"],
};

/** It lies behind its words, and takes its size from theirs. */
export function Burst({ children, ...rest }: HTMLAttributes<HTMLSpanElement>) {
  return (
    <span class="starburst" {...rest}>
      <svg viewBox="-102 -64 204 128" preserveAspectRatio="none" aria-hidden="true">
        <Drawing of={BURST} />
        <path d={BANG} fill={GOLD} transform="scale(.84 .8)" />
        <path d={BANG} fill="#ffe98a" transform="scale(.62 .56)" />
      </svg>
      {children}
    </span>
  );
}

export function Star({ earned }: { earned?: boolean }) {
  return (
    <svg class="star" viewBox="-50 -50 100 100" aria-hidden="true">
      <Drawing of={earned ? EARNED : UNEARNED} />
    </svg>
  );
}

export function CharacterBack({ animal }: { animal: string }) {
  const [[ground], [rays], [frame], sparkles] = BACK;
  const [dark, light] = BACKS[animal];

  return (
    <svg class="card back" viewBox="0 0 100 140" data-animal={animal} aria-hidden="true">
      <Drawing
        of={[
          [ground, dark],
          [rays, light],
          line("#fff9", 1.5, frame),
          sparkles,
          [star(50, 70, 40, 33, 14), "var(--tint)", WHITE, 2.5],
          spot("#fff8", 50, 70, 29),
        ]}
      />
      <g transform="translate(50 71) scale(.62)">
        <Portrait animal={animal} />
      </g>
    </svg>
  );
}
