/** The photos that this device has. Its decks' are kept in IndexedDB, and any other only in memory. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { createStore, del, get, keys, set } from "idb-keyval";
import { store } from "./store.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** As in decks/pictures.py. */
const PHOTO = /^\ufffcphoto:([0-9a-f]{32})(?: (.*))?$/;

const album = createStore("snap-photos", "photos");
const held = new Map<string, Bytes>();
const addresses = new Map<string, Signal<string | undefined>>();
let tidied = Promise.resolve();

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
  const address = addresses.get(name);

  held.set(name, bytes);
  if (address) address.value = asAddress(bytes);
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
    const address = signal(held.has(name) ? asAddress(held.get(name)) : undefined);

    addresses.set(name, address);
    loadPhoto(name).then((bytes) => {
      address.value ||= asAddress(bytes);
    });
  }
  return addresses.get(name)?.value;
}

/** A data address, since a copy of an image that has one is drawn in the same frame. */
export function asAddress(bytes?: Bytes) {
  if (!bytes) return "";
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return `data:image/jpeg;base64,${btoa(letters.join(""))}`;
}

export function keepPhotos() {
  effect(() => {
    store.decks.value;
    untracked(photosKept);
  });
}

/** Settles once storage has the photos of this device's decks, and no others. */
export function photosKept() {
  tidied = tidied.then(tidy).then(
    () => noteSafe(true),
    () => noteSafe(!inUse().length),
  );
  return tidied;
}

async function tidy() {
  const stored = await keys<string>(album);
  store.decks.sync(); // another tab may have just made a deck
  const used = inUse();

  for (const name of stored.filter((each) => !used.includes(each))) {
    await loadPhoto(name); // a deck that was deleted can be put back
    if (!inUse().includes(name)) await del(name, album);
  }
  for (const name of used.filter((each) => held.has(each) && !stored.includes(each))) {
    await set(name, held.get(name), album);
  }
}

/** Where storage is off, merely opening it throws. */
async function read(name: string) {
  return get<Bytes>(name, album);
}

function inUse() {
  return photosIn(store.decks.value.flatMap(({ groups }) => groups));
}

function noteSafe(isSafe: boolean) {
  photosAreSafe.value = isSafe;
}
