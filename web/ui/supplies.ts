/** Fetches pictures and fonts as they are needed. Whatever asked is drawn again when they come. */

import { type Signal, signal } from "@preact/signals";
import { backend } from "../net/backend.ts";
import { EMOJI, keyOf, type Packs, type Picture, shardOf } from "./emoji.ts";

/** From pagebuild/pictures.ts. */
declare const PACKS: Packs;

/** As in base.css. */
const SCRIPTS = '"Baloo Bhaijaan 2 Variable", "Baloo 2 Variable"';
const FALLBACK = '"Nunito Variable", system-ui, sans-serif';

export const FONTS = {
  interface: `700 20px "Nunito Variable", ${SCRIPTS}`,
  cards: `700 20px Andika, ${SCRIPTS}`,
};

/** In ems, as in base.css. */
const PICTURE_WIDTH = 1.2;

/** A face that Python draws, in decks/drawings.py: its name, and the kind that that begins with. */
const DRAWN = /\ufffc((clock|pie|bar|fives|twos):\S+)/;

interface Delivery {
  isAwaited: Signal<boolean>;
  done: Promise<unknown>;
  hasFailed?: boolean;
}

const deliveries = new Map<string, Delivery>();
const pictures = new Map<string, Picture>();
let drawings: Record<string, string> = {};
let ruler: CanvasRenderingContext2D;

/** None while it is on its way, or if the set has none. */
export function pictureOf(emoji: string) {
  return orderPicture(emoji).isAwaited.value ? undefined : pictures.get(keyOf(emoji));
}

/** Its SVG. None for any other face, while it is on its way, or if it could not be had. */
export function drawingOf(face: string) {
  const [, name, kind] = face.match(DRAWN) ?? [];
  const isHere = name && !orderDrawings().isAwaited.value && drawings[name];
  return isHere ? (drawings[kind] ?? "") + drawings[name] : undefined;
}

/** Whether a picture of this text, or a font for its letters, is still on its way. */
export function isAwaited(text: string, font: string) {
  return order(text, font).some((delivery) => delivery.isAwaited.value);
}

/** Settles once these can be drawn with nothing more to fetch. What failed before is tried again. */
export function supply(texts: string[], font: string) {
  for (const [name, { hasFailed }] of deliveries) if (hasFailed) deliveries.delete(name);
  return Promise.all(order(texts.join(""), font).map(({ done }) => done));
}

/** The first two packs have every icon in the source. */
export function supplyIcons() {
  return Promise.all([orderPack(0).done, orderPack(1).done]);
}

/** In ems. A canvas measures without laying the page out. */
export function widthIn(font: string, text: string) {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

  // eslint-disable-next-line tscompat/tscompat -- Safari sets the weight, and only fails to say so.
  ruler.font = `${font}, ${FALLBACK}`;
  const letters = ruler.measureText(text.replace(EMOJI, "")).width / 20;
  return letters + PICTURE_WIDTH * (text.match(EMOJI)?.length ?? 0);
}

function order(text: string, font: string) {
  const ordered = (text.match(EMOJI) ?? []).map(orderPicture);
  if (DRAWN.test(text)) ordered.push(orderDrawings());

  const letters = text.replace(EMOJI, "").trim();

  // A line takes its height from the part of a font that has the space.
  const line = `${letters} `;
  if (!letters || document.fonts.check(font, line)) return ordered;
  return [...ordered, deliver(font + line, () => document.fonts.load(font, line))];
}

function orderPicture(emoji: string) {
  const key = keyOf(emoji);
  const chosen = PACKS.chosen.findIndex((keys) => keys.includes(key));
  return orderPack(chosen < 0 ? PACKS.chosen.length + shardOf(key) : chosen);
}

function orderPack(number: number) {
  const name = `${PACKS.stem}-${number}.json`;

  return deliver(name, async () => {
    const response = await fetch(new URL(name, import.meta.url));
    for (const entry of Object.entries<Picture>(await response.json())) pictures.set(...entry);
  });
}

function orderDrawings() {
  return deliver("drawings", async () => {
    drawings = await backend.call("drawings", {});
  });
}

/** After a failure, the device's own glyphs stand in. */
function deliver(name: string, bring: () => Promise<unknown>) {
  const known = deliveries.get(name);
  if (known) return known;

  const delivery: Delivery = {
    isAwaited: signal(true),
    done: bring()
      .catch(() => {
        delivery.hasFailed = true;
      })
      .then(() => {
        delivery.isAwaited.value = false;
      }),
  };
  deliveries.set(name, delivery);
  return delivery;
}
