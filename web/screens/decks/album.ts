/** A deck of photos while it is being made. Each change is saved at once, if Python finds it sound. */

import { signal } from "@preact/signals";
import { backend, catalogue } from "../../net/backend.ts";
import type { Deck } from "../../net/types.ts";
import { putDeck } from "../../state/decks.ts";
import { photoFace, photoIn, photosIn, photosKept } from "../../state/photos.ts";
import { newId } from "../../state/store.ts";
import { list, t, tn } from "../../words/words.ts";
import { type Crop, develop, firstCrop, imageOf } from "./developing.ts";

const LEAST_GROUPS = 2;
const MOST_NAMED = 8;

export class Album {
  readonly deck;
  /** What was left out, or not saved, and why. */
  readonly trouble = signal<string[]>([]);
  /** How many files have yet to be read. */
  readonly waiting = signal(0);
  /** While it is open, a photo is cropped afresh from its file. By the photo's name. */
  readonly originals = new Map<string, { file: Blob; crop: Crop }>();

  #settled: Promise<unknown> = Promise.resolve();

  constructor(
    original: Deck | undefined,
    private readonly onKept: (deck: Deck) => void,
  ) {
    const blank = { id: newId(), name: t("My photos"), groups: [], language: "", languages: [] };
    this.deck = signal<Deck>(original ?? blank);
  }

  get isDeck() {
    return this.deck.value.groups.length >= LEAST_GROUPS;
  }

  /** One at a time, since each may take hundreds of megabytes to decode. */
  add(files: File[]) {
    this.waiting.value += files.length;

    return this.#inTurn(async () => {
      const [unread, extra]: string[][] = [[], []];

      for (const file of files) {
        const isFull = photosIn(this.deck.value.groups).length >= catalogue.most_photos;
        if (isFull) extra.push(file.name);
        else await this.#take(file).catch(() => unread.push(file.name));
        this.waiting.value--;
      }

      const notes = [unread.length ? unreadable(unread) : "", extra.length ? noRoom(extra) : ""];
      this.trouble.value = notes.filter(Boolean);
      await this.#save(this.deck.value).catch(({ message }) => {
        this.trouble.value = [...this.trouble.value, message];
      });
    });
  }

  /** A group with no faces is dropped. If the deck would not be sound, it fails and changes nothing. */
  change(edit: (deck: Deck) => Partial<Deck>) {
    return this.#inTurn(async () => {
      const deck = { ...this.deck.value, ...edit(this.deck.value) };
      const groups = deck.groups.filter((group) => group.length);

      if (this.isDeck && groups.length < LEAST_GROUPS) {
        throw new Error(t("A deck needs two photos that do not match. Add another first."));
      }
      await this.#save({ ...deck, groups });
      this.trouble.value = [];
    });
  }

  async #take(file: File) {
    const image = await imageOf(file);
    const crop = firstCrop(file, image);
    const name = await develop(image, crop);
    const deck = this.deck.value;

    this.originals.set(name, { file, crop });
    if (deck.groups.flat().some((face) => photoIn(face)?.name === name)) return;
    this.deck.value = { ...deck, groups: [...deck.groups, [photoFace(name)]] };
  }

  async #save(deck: Deck) {
    if (deck.groups.length < LEAST_GROUPS) {
      this.deck.value = deck;
      return;
    }

    this.deck.value = putDeck(await backend.call("check", { deck: { ...deck, languages: [] } }));
    this.onKept(this.deck.value);
    await photosKept();
  }

  #inTurn(work: () => Promise<void>) {
    const result = this.#settled.then(work);
    this.#settled = result.catch(() => {});
    return result;
  }
}

function unreadable(names: string[]) {
  const named = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])];
  return t("This browser cannot read {files}. Try a JPEG or a PNG.", { files: list(named) });
}

function noRoom(names: string[]) {
  return tn(
    "A deck may have {most} photos, so {count} was left out.",
    "A deck may have {most} photos, so {count} were left out.",
    names.length,
    { most: catalogue.most_photos },
  );
}
