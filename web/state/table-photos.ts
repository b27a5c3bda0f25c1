/** The photos of a table. Its owner sends them once it has guests, and the guests fetch them. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { backend, type Courier, Refused } from "../net/backend.ts";
import { complain } from "./notice.ts";
import { addressOf, holdPhoto, loadPhoto, photosIn } from "./photos.ts";
import { table } from "./table.ts";

/** More would crowd the cards off a slow line. */
const AT_ONCE = { sent: 2, fetched: 4 };
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [250, 4000];

const dealt = computed(() => photosIn(table.value?.setup.faces).join(" "));

/** This game's. A browser keeps an image ready to draw while something holds it. */
const decoded = signal(new Map<string, HTMLImageElement>());
const doneWithout = signal<string[]>([]);

/** No game is shown while any is awaited, so no card is timed from a frame that lacked its photo. */
export const awaitedPhotos = computed(() =>
  listed(dealt.value).filter((it) => !decoded.value.has(it) && !doneWithout.value.includes(it)),
);

/** Their words stand in for them. */
export function doWithout(names: string[]) {
  doneWithout.value = [...doneWithout.peek(), ...names];
}

export function followTablePhotos() {
  const code = computed(() => table.value?.code);
  const wanted = computed(() =>
    [dealt.value, ...(table.value?.setup.deck?.photos ?? [])].join(" "),
  );
  const sends = computed(() => {
    const at = table.value;
    return Boolean(at?.standing.rights.owns && at.setup.present.some((it) => it !== at.device));
  });

  effect(decodeDealt);
  effect(() => {
    const errand = { code: code.value ?? "", isOver: false };
    const [names, { photos }] = [listed(wanted.value), backend];

    if (photos && names.length) {
      insist(errand, () => fetchSome(photos, errand, names));
      if (sends.value) insist(errand, () => sendAll(photos, errand));
    }
    return () => {
      errand.isOver = true;
    };
  });
}

interface Errand {
  code: string;
  isOver: boolean;
}

const images = new Map<string, HTMLImageElement>();

function decodeDealt() {
  const names = listed(dealt.value);
  for (const name of images.keys()) if (!names.includes(name)) images.delete(name);

  for (const name of names) {
    const src = addressOf(name);
    if (src === "" && !backend.photos) doWithout([name]);
    if (src && !images.has(name)) untracked(() => decode(name, src));
  }
}

/** One that is no picture is none for anyone, since it is named for its bytes. */
async function decode(name: string, src: string) {
  const image = Object.assign(new Image(), { src });

  images.set(name, image);
  await image.decode().catch(() => {});
  const ready = [...images].filter(([each]) => each === name || decoded.peek().has(each));
  decoded.value = new Map(ready);
}

/** Gives whether this device has them all. */
async function fetchSome(courier: Courier, errand: Errand, names: string[]) {
  const here = await Promise.all(names.map(loadPhoto));
  const missing = names.filter((_, place) => !here[place]);
  if (!missing.length) return true;

  const lacking = await courier.lacking(errand.code);
  const there = missing.filter((name) => !lacking.includes(name));

  await inTurn(errand, there, AT_ONCE.fetched, async (name) => {
    if (!(await loadPhoto(name))) holdPhoto(await courier.fetch(errand.code, name));
  });
  return there.length === missing.length;
}

async function sendAll(courier: Courier, errand: Errand) {
  await inTurn(errand, await courier.lacking(errand.code), AT_ONCE.sent, async (name) => {
    const photo = await loadPhoto(name);
    if (photo) await courier.send(errand.code, name, photo);
  });
  return true;
}

function inTurn(errand: Errand, names: string[], atOnce: number, work: (name: string) => unknown) {
  const queue = names.values();
  const worker = async () => {
    for (const name of queue) if (!errand.isOver) await work(name);
  };
  return Promise.all(Array.from({ length: atOnce }, worker));
}

/** Until it is done, refused or no longer wanted. */
async function insist(errand: Errand, attempt: () => Promise<boolean>) {
  for (let ms = FIRST_WAIT_MS; !errand.isOver; ms = Math.min(ms * 1.3, LONGEST_WAIT_MS)) {
    try {
      if (await attempt()) return;
    } catch (error) {
      if (error instanceof Refused) return errand.isOver || complain(error);
    }
    await new Promise((again) => setTimeout(again, ms));
  }
}

function listed(names: string) {
  return [...new Set(names.split(" ").filter(Boolean))];
}
