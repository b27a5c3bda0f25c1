/** The photos that this device has. Its decks' are kept in IndexedDB, and any other only in memory. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { createStore, del, get, keys, setMany } from "idb-keyval";
import { store } from "./store.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** As in decks/pictures.py. */
const PHOTO = /^\ufffcphoto:([0-9a-f]{32})(?: (.*))?$/;

const album = createStore("snap-photos", "photos");
const held = new Map<string, Bytes>();
const addresses = new Map<string, Signal<string | undefined>>();
let tidied = Promise.resolve();
let otherTabs: BroadcastChannel | undefined;

/** False while a deck has one that will go when the page closes. */
export const photosAreSafe = signal(true);

export function photoIn(face: string) {
  const [, name, words = ""] = face.match(PHOTO) ?? [];
  return name ? { name, words } : undefined;
}

export function photosIn(groups: string[][] = []) {
  return [...new Set(groups.flat().flatMap((face) => photoIn(face)?.name ?? []))];
}

export function photoFace(name: string, words = "") {
  return `\ufffcphoto:${name} ${words}`.trim();
}

/** A plain http page has no crypto.subtle. */
export function nameOf(bytes: Uint8Array) {
  return bytesToHex(sha256(bytes)).slice(0, 32);
}

/** Gives its name. It is stored once a deck has it. */
export function holdPhoto(bytes: Bytes) {
  const name = nameOf(bytes);

  held.set(name, bytes);
  show(name);
  return name;
}

export async function loadPhoto(name: string) {
  const stored = held.has(name) ? undefined : await read(name).catch(() => undefined);
  if (stored) held.set(name, stored);
  return held.get(name);
}

/** None while it is being read, and empty if this device lacks it. What asks is drawn again. */
export function addressOf(name: string) {
  if (!addresses.has(name)) {
    addresses.set(name, signal(held.has(name) ? asAddress(held.get(name)) : undefined));
    show(name);
  }
  return addresses.get(name)?.value;
}

async function show(name: string) {
  const address = addresses.get(name);
  if (!address) return;

  await loadPhoto(name);
  address.value ||= asAddress(held.get(name));
}

/** A data address, since a copy of an image that has one is drawn in the same frame. */
export function asAddress(bytes?: Bytes) {
  if (!bytes) return "";
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return `data:image/jpeg;base64,${btoa(letters.join(""))}`;
}

/** Those of this device's decks, and of an album that is not a deck yet. */
export function photosInUse() {
  const drafts = store.drafts.value.map(({ list }) => list.split("\n"));
  return photosIn([...store.decks.value.flatMap(({ groups }) => groups), ...drafts]);
}

export function keepPhotos() {
  const used = computed(() => photosInUse().join());

  // Another tab hears of a deck before its photos are stored.
  otherTabs = new BroadcastChannel("snap-photos");
  otherTabs.onmessage = ({ data: names }) => names.forEach(show);

  effect(() => {
    used.value;
    untracked(photosKept);
  });
}

/** Settles once storage has the photos of this device's decks, and no others. */
export function photosKept() {
  tidied = tidied.then(tidy).then(
    () => noteSafe(true),
    () => noteSafe(!photosInUse().length),
  );
  return tidied;
}

async function tidy() {
  const stored = await keys<string>(album);
  for (const section of [store.decks, store.drafts]) section.sync(); // another tab may have added some
  const used = photosInUse();

  for (const name of stored.filter((each) => !used.includes(each))) {
    await loadPhoto(name); // a deck that was deleted can be put back
    if (!photosInUse().includes(name)) await del(name, album);
  }

  const fresh = [...held].filter(([name]) => used.includes(name) && !stored.includes(name));
  await setMany(fresh, album);
  otherTabs?.postMessage(used);
}

/** Where storage is off, merely opening it throws. */
async function read(name: string) {
  return get<Bytes>(name, album);
}

function noteSafe(isSafe: boolean) {
  photosAreSafe.value = isSafe;
}
