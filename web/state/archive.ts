/**
 * Snap's own file, of one deck or of all that a device keeps. docs/deck-formats.md has the format.
 * Each part is named for its bytes, so damage always shows.
 */

import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { catalogue } from "../net/backend.ts";
import { t } from "../words/words.ts";
import { type Bytes, nameOf } from "./photos.ts";
import { parsed } from "./section.ts";

const FORMAT = 1;
const MOST_DECKS = 1000;
const MOST_PHOTOS = 2000;
const LARGEST_CONTENTS = 10_000_000;
const LARGEST_FILE = 180_000_000;

const PART = /^(?:snap-([0-9a-f]{32})\.json|photos\/([0-9a-f]{32})\.jpg)$/;
const JPEG = "255,216,255";

const Versioned = v.object({ format: v.number() });
const Contents = v.looseObject({
  decks: v.pipe(v.array(v.unknown()), v.maxLength(MOST_DECKS)),
  /** Photos that the device had lost already, so that the file does not pass for damaged. */
  lost: v.optional(v.array(v.string())),
});

export interface Archive {
  /** By the store's sections. Only a backup has more than decks. */
  contents: v.InferOutput<typeof Contents>;
  photos: Bytes[];
}

export function packArchive({ contents, photos }: Archive) {
  const written = strToU8(JSON.stringify({ format: FORMAT, ...contents }));
  const isTooMuch = photos.length > MOST_PHOTOS || contents.decks.length > MOST_DECKS;
  if (isTooMuch || written.length > LARGEST_CONTENTS) throw tooLarge();

  const parts = photos.map((photo) => [`photos/${nameOf(photo)}.jpg`, photo]);
  const all = Object.fromEntries([[`snap-${nameOf(written)}.json`, written], ...parts]);

  // No date is left in it, and photos would pack no smaller.
  return new Blob([zipSync(all, { level: 0, mtime: "2000-01-01T12:00" }) as Bytes]);
}

export async function unpackArchive(file: Blob): Promise<Archive> {
  if (file.size > LARGEST_FILE) throw tooLarge();

  const [first, ...others] = partsOf(new Uint8Array(await file.arrayBuffer()));
  const contents = first && parsed(strFromU8(first));

  if (v.is(Versioned, contents) && contents.format > FORMAT) {
    throw new Error(t("This file is from a newer Snap than this one."));
  }
  const isPhoto = (part: Bytes) =>
    part.length <= catalogue.largest_photo && part.slice(0, 3).join() === JPEG;

  if (!v.is(Versioned, contents) || !v.is(Contents, contents) || !others.every(isPhoto))
    throw damaged();
  return { contents, photos: others };
}

export function damaged() {
  return new Error(t("This file is damaged or cut short. Ask for it again."));
}

/** Nothing is inflated, and the parts may not add up to more than the file, as overlapping ones would. */
function partsOf(file: Bytes) {
  let [count, total] = [0, 0];

  const filter = ({ name, size, compression }: UnzipFileInfo) => {
    [count, total] = [count + 1, total + size];
    const isBounded = count <= MOST_PHOTOS + 1 && size <= LARGEST_CONTENTS && total <= file.length;
    if (compression || !isBounded || !PART.test(name)) throw damaged();
    return true;
  };

  try {
    const parts = Object.entries(unzipSync(file, { filter }) as Record<string, Bytes>);
    if (parts.every(([name, part]) => name.includes(nameOf(part))))
      return parts.map(([, it]) => it);
  } catch {
    // The library names no set of errors for a damaged file.
  }
  throw damaged();
}

function tooLarge() {
  return new Error(
    t("A file may hold at most {photos} photos and {decks} decks. Save each deck by itself.", {
      photos: MOST_PHOTOS,
      decks: MOST_DECKS,
    }),
  );
}
