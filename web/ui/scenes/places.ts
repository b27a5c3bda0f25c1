/** The five scenes. Each thing keeps to an edge or a corner, so a scene fits any shape of screen. */

import { CREAM, GOLD, type Shape } from "../art.tsx";
import { line, PINK, spot, WHITE } from "../cast/pens.tsx";
import {
  BALLOON,
  bush,
  butterfly,
  CHIMNEY,
  CLOUD,
  DARK_LEAF,
  FISH,
  FLAG,
  fern,
  field,
  flower,
  house,
  LADYBIRD,
  LEAF,
  LILY,
  LILY_PAD,
  LIME,
  land,
  leaf,
  MOON,
  peak,
  pine,
  RED,
  REEDS,
  ROCK,
  row,
  SKYLIGHT,
  SUN,
  TOADSTOOL,
  tree,
  WOOD,
} from "./props.ts";

export type SceneName = "garden" | "pond" | "forest" | "night" | "mountain";

/** Measured from its anchor. A negative size turns it to face the other way. */
type Placed = [drawing: Shape[], x?: number, y?: number, size?: number];

export type Anchor =
  | "sky"
  | "top"
  | "topLeft"
  | "topRight"
  | "left"
  | "right"
  | "bottom"
  | "bottomLeft"
  | "bottomRight";

const GROUND = "var(--scene-ground)";
const [AMBER, RUST, FIR, SNOW, SLATE] = ["#f7b32f", "#e0642b", "#23806e", "#dcebff", "#35357f"];

const HILLS: Placed = [[land("#a8e08a", 19, 100, "q25-9 50 0t50 0")]];
const CLOUDS: Placed[] = [
  [CLOUD, -14, 9, 0.7],
  [CLOUD, -52, 11],
  [CLOUD, -92, 10, -0.8],
  [CLOUD, 12, 12, -0.5],
];
const TUFTS = field(40, 20, "l-1-2m2 2v-3m1 3 1-2");

/** Along the horizon, each a little different in size. */
function along(y: number, step: number, size: number, ...drawings: Shape[][]) {
  return Array.from({ length: 340 / step }, (_, at): Placed => {
    return [
      drawings[at % drawings.length],
      at * step - 165,
      y,
      size * (1 + Math.sin(at * 2.4) / 5),
    ];
  });
}

function trunk(x: number): Placed {
  return [
    [
      line(WOOD, 9, "M0 0V300"),
      line("#6b3f2a", 0.7, "M-1 24v12M2 44v9M-1 62v14M2 90v12M0 120v14M2 150v9"),
    ],
    x,
  ];
}

export const PLACES: Record<SceneName, Partial<Record<Anchor, Placed[]>>> = {
  garden: {
    sky: [[SUN, -20, 9, 0.9]],
    top: [
      ...CLOUDS,
      HILLS,
      ...along(27, 23, 0.7, bush("#6cc460")),
      [
        [
          line("#e8d9b8", 1, "M-200 22H200M-200 25.5H200"),
          [row(28, 5, "v-8l1.5-2 1.5 2v8"), CREAM],
        ],
      ],
      [
        [
          land(GROUND, 27.5, 8, "q4-2 8 0"),
          [row(0, 40, "m0 28h20l-50 300h-20"), "#ffffff0d"],
          line("#0002", 0.6, TUFTS),
        ],
      ],
    ],
    topLeft: [
      [tree(LEAF, RED), 7, 34, 1.15],
      [bush(DARK_LEAF), -2, 34, 0.6],
    ],
    topRight: [
      [bush(LEAF), 0, 28, 0.8],
      [flower(GOLD, WOOD), -6, 37, 0.8],
    ],
    left: [[butterfly(GOLD), 6, 4, 0.8]],
    right: [[LADYBIRD, -5, 10, 0.8]],
    bottom: [
      [[land(LEAF, -2, 10, "l2-3 1 2 3-3 1 3 3 1")]],
      ...along(1, 17, 0.45, flower(WHITE), flower(PINK)),
    ],
    bottomLeft: [
      [bush(LEAF), 0, -10],
      [bush(DARK_LEAF), 10, 2],
      [flower(PINK), 5, -6, 1.1],
      [flower(WHITE), 14, 0],
      [flower("#c7adff"), 23, 2, 0.8],
    ],
    bottomRight: [
      [fern(LEAF), -3, -6, 1.1],
      [bush(DARK_LEAF), -6, 2],
      [flower(RED), -6, -4, 1.1],
      [flower(GOLD, RUST), -16, 1],
      [butterfly(PINK), -26, -12, 0.7],
    ],
  },
  pond: {
    sky: [[SUN, -24, 9, 0.8]],
    top: [
      ...CLOUDS,
      HILLS,
      ...along(24, 19, 0.3, tree("#4fb35c", PINK), bush("#6cc460"), tree(LEAF, LIME)),
      [
        [
          land("#7ccb62", 22, 80, "q20-2 40 0t40 0"),
          land("#f0dc9c", 26, 64, "q16 3 32 0t32 0"),
          land("#7fd0ee", 27.5, 64, "q16 3 32 0t32 0"),
          land(GROUND, 30, 64, "q16 3 32 0t32 0"),
          line("#fff2", 0.7, field(44, 16, "q2 2 4 0 2 2 4 0")),
        ],
      ],
    ],
    topLeft: [
      [bush(LEAF), 0, 26],
      [REEDS, 7, 37],
      [LILY_PAD, 17, 37, 0.55],
    ],
    topRight: [
      [REEDS, -4, 35, -0.9],
      [butterfly(PINK), -15, 22, 0.6],
    ],
    left: [[FISH, 7, 6, -0.8]],
    right: [[LILY, -6.5, 6, 0.65]],
    bottom: along(-2, 37, 0.6, LILY_PAD),
    bottomLeft: [
      [REEDS, 4, -4, 1.2],
      [bush(DARK_LEAF), 0, 2],
      [LILY, 20, -10],
    ],
    bottomRight: [
      [LILY_PAD, -5, -22, -0.7],
      [REEDS, -6, 0, -1.1],
      [bush(LEAF), -3, 4],
      [FISH, -24, -9],
    ],
  },
  forest: {
    top: [
      ...along(26, 13, 0.9, pine("#b5d98a")),
      ...along(29, 21, 0.75, tree(AMBER, GOLD), pine(LEAF), tree(RUST, AMBER), pine("#5cb060")),
      [
        [
          land("#7fb04f", 26.5, 16, "q8-4 16 0"),
          land(GROUND, 31, 50, "q12 3 25 0t25 0"),
          [field(36, 18, "q0-3 4-3 0 3-4 3"), "#0001"],
          [row(0, 50, "m0 33h9l120 300h-34"), "#ffffaa12"],
        ],
      ],
      ...along(-4, 15, 0.7, bush(DARK_LEAF), bush(LEAF)),
    ],
    topLeft: [trunk(0), [bush(DARK_LEAF), 0, 10], [bush(LEAF), 12, 1], [TOADSTOOL, 10, 35, 0.6]],
    topRight: [trunk(0), [bush(RUST), 0, 10], [bush(AMBER), -12, 0], [leaf(GOLD), -10, 37, 0.8]],
    left: [[leaf(AMBER), 9, 8]],
    right: [[leaf(RED), -9, 14, -0.9]],
    bottom: [
      [[land("#7fb04f", -2, 14, "q7-4 14 0")]],
      ...along(-5, 27, 0.8, leaf(AMBER), leaf(RED), leaf(GOLD)),
    ],
    bottomLeft: [
      [fern(LEAF), 5, -5, 1.1],
      [bush(DARK_LEAF), 2, 3],
      [TOADSTOOL, 15, -2, 1.1],
      [TOADSTOOL, 24, -1, 0.65],
    ],
    bottomRight: [
      [fern(DARK_LEAF), -5, -4, -1.2],
      [fern(LIME), -12, 2, 0.8],
      [TOADSTOOL, -5, -1, 0.9],
      [LADYBIRD, -31, -9, 0.7],
    ],
  },
  night: {
    sky: [[MOON, -22, 10, 0.9]],
    top: [
      [
        [
          [row(4, 26, "q0 1.5 1.5 1.5-1.5 0-1.5 1.5 0-1.5-1.5-1.5 1.5 0 1.5-1.5"), "#fff0b0"],
          line(WHITE, 0.6, row(10, 17, "h.01m6-7h.01")),
        ],
      ],
      [[land("#35398a", 22, 34, "h5v-7h7v4h5v-6l3-3 3 3v9h4v-4h7v4")]],
      ...along(
        28,
        14,
        0.62,
        house("#7a4fa8", "#c9567f"),
        house("#3f66b8", "#8a7fd9"),
        house("#9c4f8f", "#5f9bd9"),
      ),
      [
        [
          land(GROUND, 28, 800, "h800"),
          line("#0000001a", 0.6, field(12, 8, "c0 8 12 8 12 0")),
          line(SLATE, 2.4, "M-400 28H400"),
        ],
      ],
      [
        [
          line(SLATE, 0.4, row(29, 20, "q10 6 20 0")),
          ...[GOLD, PINK, "#74e6da"].map((bulb, at) =>
            line(bulb, 1.8, row(at === 1 ? 33 : 32, 20, "v.5", 4 + 6 * at)),
          ),
        ],
      ],
    ],
    topLeft: [
      [CHIMNEY, 7, 36, 0.85],
      [[spot("#fff3", 0, 0, 2), spot("#fff2", 3, -4, 3)], 10, 12],
    ],
    right: [[SKYLIGHT, -6, 10, 0.7]],
    bottom: [[[land(SLATE, -3, 8, "q4-3 8 0")]]],
    bottomLeft: [
      [SKYLIGHT, 9, -6, 1.1],
      [flower(PINK), 19, -1, 0.6],
    ],
    bottomRight: [
      [CHIMNEY, -20, 3, 0.7],
      [CHIMNEY, -7, 0, 1.1],
    ],
  },
  mountain: {
    sky: [
      [SUN, -26, 8, 0.75],
      [CLOUD, -52, 7, 0.5],
    ],
    top: [
      ...along(26, 27, 0.7, peak("#c0b0e8")),
      ...along(30, 43, 0.95, peak("#8583cf")),
      [
        [
          land(SNOW, 27, 60, "q15-4 30 0t30 0"),
          land(GROUND, 31, 36, "q5 4 11 1t12 0 13-1"),
          [row(0, 70, "m0 33h12l-160 267h-12"), "#ffffff0d"],
          line("#fff2", 0.6, field(42, 20, "v4m-1.7-3 3.4 2m0-2-3.4 2")),
        ],
      ],
    ],
    topLeft: [
      [BALLOON, 20, 13, 0.9],
      [pine(FIR, WHITE), 4, 38],
      [pine("#2f9a80", WHITE), 13, 36, 0.6],
    ],
    topRight: [[pine(FIR, WHITE), -4, 37, 0.85]],
    left: [[ROCK, 2, 12, 0.6]],
    right: [[ROCK, -2, 8, -0.5]],
    bottom: [[[land(SNOW, -4, 50, "q12-4 25 0t25 0")]]],
    bottomLeft: [
      [pine(FIR, WHITE), 5, -2, 1.2],
      [pine("#2f9a80", WHITE), 16, 0, 0.8],
      [ROCK, 27, -1, 0.55],
    ],
    bottomRight: [
      [FLAG, -13, -7],
      [ROCK, -10, 0, 1.2],
      [ROCK, -24, 0, 0.6],
    ],
  },
};
