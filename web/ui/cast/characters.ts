/** The ten characters of the journey, each with its manner in its face. */

import { CREAM, GOLD, INK } from "../art.tsx";
import {
  cheeks,
  type Look,
  pointedEars,
  round,
  roundEars,
  snout,
  tufted,
  upperBeak,
} from "./parts.ts";
import { line, lines, PINK, patch, patches, ruff, spot, spots, WHITE } from "./pens.tsx";

const [SNAIL, SLOTH, MASK, TORTOISE, DUCK] = [
  "#ffdf8f",
  "#b08d6a",
  "#6e4c3b",
  "#9fd067",
  "#ffdd3c",
];
const [SPINES, FAWN, SQUIRREL, RED, BLUE] = ["#80513a", "#ffdfb5", "#d9692f", "#ee3b45", "#2f8be6"];
const [CAT, WOLF, SLATE, EAGLE, SHELL] = ["#b9b4d8", "#7f8db3", "#525d87", "#7a4a32", "#3f8f55"];

const [PLATE, TAIL] = ["#6fb862", "#a8461f"];

function snailShell(x: number, y: number, radius: number) {
  const turns = [1.35, -1.05, 0.75, -0.45].map((turn) => `a1 1 0 0 1 0 ${turn * radius}`);
  return [
    spot("#f2648f", x, y, radius),
    line("#b5366b", 3, `M${x + 4} ${y - 0.68 * radius}${turns.join("")}`),
  ];
}

export const CHARACTERS: Record<string, Look> = {
  snail: {
    coat: SNAIL,
    belly: CREAM,
    head: [
      line(SNAIL, 7, "M-21 2L-27 -24M-7 2L-1 -24"),
      spot(SNAIL, -29, -27, 13),
      spot(SNAIL, 1, -27, 13),
      patch(SNAIL, "M-42 19C-42-16 14-16 14 19C14 47-42 47-42 19"),
      spot(PINK, -32, 15, 5, 3.6),
      spot(PINK, 4, 15, 5, 3.6),
    ],
    eye: [15, -27, 9, SNAIL],
    iris: INK,
    manner: "sleepy",
    aside: -14,
    mouth: [17, 1.1],
    limb: ["mitten", SNAIL, "#f2648f"],
    behind: snailShell(29, 31, 39),
    clue: [patch(SNAIL, "M-14 39H47Q40 28 20 26"), ...snailShell(20, 6, 29)],
  },
  sloth: {
    coat: SLOTH,
    belly: "#d9bf9c",
    head: [
      spot(SLOTH, 0, 5, 40, 35),
      spot("#f7e7c9", 0, 10, 33, 25),
      patches("#9a6b4c", "M8 4C8 -8 24 -6 33 9Q34 16 30 20C20 14 8 16 8 4"),
      patch(BLUE, "M-30 -20C-22 -50 26 -54 44 -22L36 -18L0 -24"),
      line(WHITE, 8, "M-31 -18Q0 -30 33 -17"),
      spot(GOLD, 43, -17, 6),
    ],
    nose: [spot(INK, 0, 15, 5.5, 3.8)],
    eye: [17, 5, 6, "#9a6b4c"],
    iris: INK,
    manner: "sleepy",
    mouth: [23, 0.95],
    limb: ["claws", SLOTH, SLOTH],
  },
  tortoise: {
    coat: TORTOISE,
    belly: "#f5df8e",
    head: [
      patches(TORTOISE, "M0 -18C20 -18 29 -6 30 8C38 30 20 40 0 40"),
      spots("#7dba55", 7, -11, 3, 2),
      cheeks(22, 23),
      spots(SHELL, 2.6, 20, 1.1),
      [`${spots(WHITE, 14, 7, 11)[0]}M-3 6h6`, "#e3f5cf", MASK, 2.2],
    ],
    eye: [14, 7, 4.8, "#e3f5cf"],
    mouth: [26, 1],
    limb: ["claws", TORTOISE, TORTOISE, "#6fb862"],
    behind: [
      patches(SHELL, "M0 -2C44 -2 60 30 61 64L0 64"),
      patches(PLATE, "M34 13Q45 20 50 33L40 38L30 28M52 39Q55 48 55 57L40 57L41 44"),
      lines("#e6b84f", 9, "M0 67L60 66"),
    ],
    chest: [lines("#d1a94a", 1.6, "M0 46L0 72M0 54L17 54M0 64L20 64")],
    clue: [
      patches(SHELL, "M0 -40C32 -40 45 -14 45 20L0 20"),
      patches(
        PLATE,
        "M0 -35L10 -34L13 -26L0 -22M17 -32Q29 -27 34 -16L25 -13L19 -23M36 -10Q40 0 40 12L28 10L28 -6",
      ),
      lines("#e6b84f", 8, "M0 22L44 21"),
    ],
  },
  duck: {
    coat: DUCK,
    belly: "#fff2a8",
    head: [
      patch(DUCK, "M-8 -27Q-20 -36 -13 -40L-4 -34Q-6 -48 2 -46L5 -34Q16 -44 17 -35L9 -26"),
      spot(DUCK, 0, 5, 37, 35),
      cheeks(26, 13),
    ],
    nose: [
      patches("#ff8d23", "M0 7C9 7 9 14 19 15C26 22 10 24 0 24"),
      spots("#c75a12", 3.4, 13, 1.1),
    ],
    eye: [15, -3, 8, DUCK],
    iris: INK,
    manner: "eager",
    mouth: [21, 1.1],
    beak: "#ef6d1a",
    limb: ["wing", DUCK, "#ffc21f"],
  },
  hedgehog: {
    coat: FAWN,
    belly: CREAM,
    head: [
      ruff(SPINES, -1, 48, 37, 17),
      ruff("#a8714c", 0, 38, 28, 15),
      ...roundEars(FAWN, PINK, 26, -9, 7),
      patches(FAWN, "M0 -6C8 -24 28 -14 31 12C32 30 14 40 0 40"),
      cheeks(21, 19),
      patch("#6cc04a", "M18 -31Q20 -46 35 -42Q33 -30 18 -31"),
      spot(RED, 16, -29, 5.5),
    ],
    nose: snout(19, 4.6),
    eye: [13, 7, 4.6, FAWN],
    mouth: [26, 0.75],
    limb: ["paw", "#a8714c", FAWN],
    behind: [patches(SPINES, "M0 20L46 24L41 33L53 38L44 45L55 53L45 57L52 68L0 70")],
  },
  squirrel: {
    coat: SQUIRREL,
    belly: CREAM,
    head: [
      patches(SQUIRREL, "M11 -20Q12 -36 22 -39Q24 -45 30 -48Q29 -42 31 -36Q35 -24 28 -10"),
      patches(FAWN, "M18 -22Q19 -31 24 -33Q29 -26 25 -17"),
      patches(SQUIRREL, "M0 -27C20 -27 29 -13 31 2C48 22 28 39 0 39"),
      patches(CREAM, "M0 14C12 4 36 10 36 21C32 33 18 39 0 39"),
      patches(TAIL, "M0 -27L5 -26Q4 -14 0 -8"),
      cheeks(25, 20),
    ],
    nose: snout(14, 4, MASK),
    teeth: "buck",
    eye: [15, -1, 6.4, SQUIRREL],
    mouth: [20, 1.1],
    limb: ["paw", SQUIRREL, SQUIRREL],
    clue: [patch(TAIL, "M20 38C50 40 47 10 45 -2C58 -8 50 -32 34 -26L20 0")],
    chest: [
      patch("#f0b456", "M-8 58Q-8 69 0 72Q8 69 8 58"),
      patch(MASK, "M-10 58Q-9 50-1 50V46H1V50Q9 50 10 58"),
    ],
    behind: [
      patch(TAIL, "M30 70C62 70 58 36 54 14C72 14 70 -24 46 -22C20 -20 30 30 30 70"),
      line("#f09a55", 3, "M46 54C52 30 36 -10 50 -11Q58 -8 56 2"),
    ],
  },
  parrot: {
    coat: RED,
    belly: GOLD,
    head: [
      patch(BLUE, "M-2 -28Q-26 -28 -24 -43Q-8 -44 2 -30"),
      patch("#3fbf6a", "M2 -28Q26 -28 24 -43Q8 -44 -2 -30"),
      patches(GOLD, "M0 -26Q14 -40 0 -49"),
      spot(RED, 0, 5, 37, 35),
      spots(CREAM, 18, 1, 14, 16),
    ],
    nose: [...upperBeak(GOLD, "M0 2C14 2 11 17 0 26"), line("#fff9", 2, "M-2 6Q-5 8-4.5 12")],
    eye: [19, -1, 7.5, CREAM],
    iris: "#2f8be6",
    manner: "eager",
    mouth: [19, 1.2],
    beak: INK,
    limb: ["wing", RED, BLUE, GOLD],
  },
  cat: {
    coat: CAT,
    belly: WHITE,
    head: [
      ...pointedEars(CAT, PINK),
      round(CAT),
      lines("#8a83b8", 3.4, "M0 -25L0 -14M9 -24L8 -17"),
      spot(WHITE, 0, 24, 15, 12),
      cheeks(),
      lines(INK, 1.3, "M28 15L47 11M28 21L46 25"),
    ],
    nose: snout(15, 4, "#f2648f"),
    eye: [16, 2, 8, CAT],
    iris: "#4fbf7a",
    manner: "sleepy",
    mouth: [22, 0.85],
    limb: ["paw", CAT, WHITE, "#8a83b8"],
    behind: [line(CAT, 9, "M34 66C66 66 48 40 60 32")],
    chest: [line(RED, 4, "M-22 38Q0 50 22 38"), spot(GOLD, 0, 49, 5)],
  },
  wolf: {
    coat: WOLF,
    belly: "#e9eefb",
    head: [
      ...pointedEars(SLATE, "#c9d2ea"),
      tufted(WOLF),
      patches(SLATE, "M0 -32L5 -25L13 -27Q8 -14 5 8L0 8"),
      patches("#e9eefb", "M0 6C10 6 10 16 22 15L44 13L38 16L41 23C30 32 20 34 14 38Q8 43 0 43"),
    ],
    nose: snout(18, 7),
    teeth: "fangs",
    eye: [17, 1, 8, WOLF],
    iris: "#ffb81f",
    manner: "keen",
    mouth: [24, 1.25],
    limb: ["paw", WOLF, "#e9eefb"],
    behind: [patch(SLATE, "M30 70C64 70 68 46 60 26C44 30 40 44 30 50")],
    chest: [patches(RED, "M0 38L25 32L26 39Q14 52 0 59")],
  },
  eagle: {
    coat: EAGLE,
    belly: "#9c6644",
    head: [
      patches(WHITE, "M0 -35C24 -35 34 -18 35 2L43 22L34 21L35 35L24 31L19 43L9 38L0 47"),
      lines("#c9d2ea", 1.8, "M27 13L29 22M17 23L18 31"),
      patch(WHITE, "M-14 -32Q0 -46 20 -43L14 -38L27 -36L18 -28"),
    ],
    nose: [
      ...upperBeak("#ffb81f", "M0 3C7 3 9 11 14 15Q7 18 5 23L0 29"),
      spots("#b56a12", 3.4, 10, 1, 1.6),
    ],
    eye: [17, -3, 8.4, WHITE],
    iris: "#e69a1a",
    manner: "keen",
    mouth: [18, 1.15],
    beak: "#e68a12",
    limb: ["wing", EAGLE, "#54311f"],
  },
};
