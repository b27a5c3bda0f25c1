/** The place where a game is played: a still backdrop, busy at its edges and calm in the middle. */

import { useMemo } from "preact/hooks";
import { Drawing } from "../art.tsx";
import { type Anchor, PLACES, type SceneName } from "./places.ts";
import "./scene.css";

export type { SceneName };

/** From the back to the front: each anchor's square, and where on the screen that is pushed. */
const ANCHORS: [anchor: Anchor, corner: string, align: string][] = [
  ["sky", "-100 0", "xMaxYMin"],
  ["top", "-50 0", "xMidYMin"],
  ["topLeft", "0 0", "xMinYMin"],
  ["topRight", "-100 0", "xMaxYMin"],
  ["left", "0 -50", "xMinYMid"],
  ["right", "-100 -50", "xMaxYMid"],
  ["bottom", "-50 -100", "xMidYMax"],
  ["bottomLeft", "0 -100", "xMinYMax"],
  ["bottomRight", "-100 -100", "xMaxYMax"],
];

/** Two characters live in each, as the journey's map has them. */
const HOMES: Record<string, SceneName> = {
  tortoise: "pond",
  duck: "pond",
  hedgehog: "forest",
  squirrel: "forest",
  parrot: "night",
  cat: "night",
  wolf: "mountain",
  eagle: "mountain",
};

export function sceneOf(animal: string): SceneName {
  return HOMES[animal] ?? "garden";
}

export function Scene({ name }: { name: SceneName }) {
  return useMemo(() => drawn(name), [name]);
}

function drawn(name: SceneName) {
  return (
    <svg class="scenery" data-scene={name} aria-hidden="true">
      {ANCHORS.map(([anchor, corner, align]) => (
        <svg
          key={anchor}
          viewBox={`${corner} 100 100`}
          preserveAspectRatio={align}
          aria-hidden="true"
        >
          {PLACES[name][anchor]?.map(([drawing, x = 0, y = 0, size = 1]) => (
            <g transform={`translate(${x} ${y}) scale(${size} ${Math.abs(size)})`}>
              <Drawing of={drawing} />
            </g>
          ))}
        </svg>
      ))}
    </svg>
  );
}
