/** A deck of photos while it is being made. Each change is saved at once, if Python finds it sound. */

import { signal } from "@preact/signals";
import { backend, catalogue } from "../../net/backend.ts";
import type { Deck } from "../../net/types.ts";
import { ownDeck, putDeck } from "../../state/decks.ts";
import { photoFace, photoIn, photosIn, photosKept } from "../../state/photos.ts";
import { differ } from "../../state/section.ts";
import { newId, store } from "../../state/store.ts";
import { list, t, tn } from "../../words/words.ts";
import { type Crop, develop, firstCrop, imageOf } from "./developing.ts";

const LEAST_GROUPS = 2;
const MOST_NAMED = 8;

/** The id of the draft that keeps a first photo, since a phone may close the page for its camera. */
const UNFINISHED = "photos";

export class Album {
  readonly deck;
  /** What was left out, or not saved, and why. */
  readonly trouble = signal<string[]>([]);
  /** How many files have yet to be read. */
  readonly waiting = signal(0);
  /** While it is open, a photo is cropped afresh from its file. By the photo's name. */
  readonly originals = new Map<string, { file: Blob; crop: Crop }>();

  #settled: Promise<unknown> = Promise.resolve();
  /** As this album last found it in the store. */
  #kept: Deck | undefined;

  constructor(
    original: Deck | undefined,
    private readonly onKept: (deck: Deck) => void,
  ) {
    this.deck = signal(original ?? unfinished());
    this.#kept = original;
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

  /** With what another tab has changed. */
  catchUp() {
    return this.#inTurn(() => {
      const kept = ownDeck(this.deck.value.id);
      if (kept && differ(kept, this.#kept)) this.deck.value = this.#kept = kept;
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
      keepUnfinished(deck);
    } else {
      this.deck.value = putDeck(await backend.call("check", { deck: { ...deck, languages: [] } }));
      if (!this.#kept) keepUnfinished();
      this.#kept = ownDeck(deck.id);
      this.onKept(this.deck.value);
    }
    await photosKept();
  }

  #inTurn(work: () => Promise<void> | void) {
    const result = this.#settled.then(work);
    this.#settled = result.catch(() => {});
    return result;
  }
}

/** `group` takes the place of the face's own. A photo that it no longer has matches its twin. */
export function regrouped(groups: string[][], face: string, group: string[]) {
  if (!groups.flat().includes(face)) return groups; // it has been changed already, by a double tap

  return groups.flatMap((old) => {
    const rest = old.filter((it) => it !== face && !(photoIn(it) && group.includes(it)));
    if (!old.includes(face)) return [rest];

    const left = rest.filter((it) => !group.includes(it));
    return [group, left.some(photoIn) ? left : []];
  });
}

function unfinished(): Deck {
  const draft = store.drafts.value.find(({ id }) => id === UNFINISHED);
  const groups = draft ? [draft.list.split("\n")] : [];
  const name = draft?.chosen.name ?? t("My photos");
  return { id: newId(), name, groups, language: "", languages: [] };
}

function keepUnfinished(deck?: Deck) {
  const blank = { id: UNFINISHED, fileName: "", fileNotes: [], layout: {} };
  const chosen = { name: deck?.name };
  const kept = deck?.groups.map((group) => ({ ...blank, list: group.join("\n"), chosen })) ?? [];

  store.drafts.change((drafts) => [...drafts.filter(({ id }) => id !== UNFINISHED), ...kept]);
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
