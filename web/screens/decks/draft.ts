/** A deck while it is being written. Its list is the truth: Python reads it, and the store keeps it. */

import { signal } from "@preact/signals";
import { backend, catalogue } from "../../net/backend.ts";
import type { Deck, Layout, Preview } from "../../net/types.ts";
import { deckName, deckOf, keepDeck, ownDeck } from "../../state/decks.ts";
import { store, type Writing } from "../../state/store.ts";
import { said, t } from "../../words/words.ts";

/** A file's text, with whatever was guessed or passed over in opening it. */
export interface Opened {
  list: string;
  notes: string[];
}

interface Reading extends Partial<Omit<Preview, "notes">> {
  /** Whatever the reader did not simply make a card. */
  notes: string[];
  /** Why the list cannot be read. */
  error?: string;
}

export class Draft {
  readonly writing;
  readonly reading = signal<Reading>({ notes: [] });
  /** How it was before the last change that was not typed, and whether that change was saved. */
  readonly earlier = signal<{ writing: Writing; wasSaved: boolean } | undefined>(undefined);
  /** A deck's list is on its way, and would take the place of anything typed. */
  readonly isLoading = signal(false);

  /** Changes wait their turn, since each begins from the last one's list. */
  #settled: Promise<unknown>;
  readonly #id;

  /** With no original, it begins empty. One of Snap's own is copied. */
  constructor(
    original: Deck | undefined,
    private readonly onKept: (deck: Deck) => void,
  ) {
    this.#id = original?.id ?? "";
    const blank = { id: this.#id, list: "", fileName: "", fileNotes: [], chosen: {}, layout: {} };

    this.writing = signal<Writing>(this.#stored() ?? blank);
    this.#settled = original && !this.#stored() ? this.startAgain() : this.read();
  }

  /** The deck that this is an edit of, if it is one of the device's own. */
  get own() {
    return ownDeck(this.#id);
  }

  get deck(): Deck | undefined {
    const { deck } = this.reading.value;
    return deck ? { ...deck, ...this.writing.value.chosen, id: this.#id } : undefined;
  }

  get layout(): Layout {
    return this.writing.value.layout;
  }

  /** Whether it shows changes that the deck it began as does not have. */
  get isUnsaved() {
    return Boolean(this.#id && this.#stored());
  }

  /** What was chosen for one list would misread another that is pasted over it. */
  type(list: string) {
    const rows = new Set(startOf(this.writing.value.list).split("\n"));
    const isSame = startOf(list)
      .split("\n")
      .some((row) => row.trim() && rows.has(row));

    this.earlier.value = undefined;
    this.#write(isSame ? { list } : { list, layout: {}, fileNotes: [] });
  }

  /** Another sign makes other columns. */
  lay(choice: Layout) {
    const { kept, languages, ...rest } = this.layout;
    this.#write({ layout: { ...("sign" in choice ? rest : this.layout), ...choice } });
    return this.read();
  }

  choose(chosen: Writing["chosen"]) {
    this.#write({ chosen: { ...this.writing.value.chosen, ...chosen } });
  }

  /** An answer about a list that has changed since is thrown away. */
  async read() {
    const { list, fileName, layout } = this.writing.value;
    const reading = await readingOf(list, fileName || t("My deck"), layout);

    const isCurrent = list === this.writing.value.list && layout === this.layout;
    if (isCurrent) this.reading.value = reading;
  }

  async open(name: string, { list, notes }: Opened) {
    const fileName = name.replace(/\.\w+$/, "");
    await this.#replace({ list: startOf(list), fileName, fileNotes: notes, layout: {} });
  }

  /** With no faces, the row is dropped. It fails, and changes nothing, if the deck would not be sound. */
  change(group: string[], faces: string[]) {
    return this.#inTurn(async () => {
      const before = await this.#sound();

      // No two groups share a face.
      const groups = before.groups.map((each) => (each[0] === group[0] ? faces : each));
      const listing = await backend.call("listing", { deck: { ...before, groups } });
      const { deck, typed: list, layout } = listing;

      // The new list has no title or headings to tell its name and languages.
      await this.#replace({ list, layout, chosen: { name: deck.name } }, Boolean(this.own));
      if (this.own) this.#keep(deck);

      if (deck.groups.length < groups.filter((each) => each.join("").trim()).length) {
        const note = t("That row shares a face with another, so the two are put together.");
        this.reading.value = { ...this.reading.value, notes: [note] };
      }
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const earlier = this.earlier.value;
      this.earlier.value = undefined;
      this.#write({ ...earlier?.writing });

      if (earlier?.wasSaved) this.#keep((await this.#listing()).deck);
      else await this.read();
    });
  }

  /** From the deck as it is kept. */
  async startAgain() {
    const deck = deckOf(this.#id) as Deck;
    const chosen = { name: deckName(deck) };

    try {
      this.isLoading.value = true;
      const { typed: list, layout } = await backend.call("listing", { deck });
      this.writing.value = { id: this.#id, list, fileName: "", fileNotes: [], chosen, layout };
      this.earlier.value = undefined;
      this.forget();
      await this.read();
    } catch (error) {
      this.reading.value = { notes: [], error: (error as Error).message };
    } finally {
      this.isLoading.value = false;
    }
  }

  /** The deck as it would be kept. */
  finish() {
    return this.#inTurn(() => this.#listing());
  }

  keep() {
    return this.#inTurn(async () => this.#keep((await this.#listing()).deck));
  }

  forget() {
    store.drafts.change((drafts) => drafts.filter(({ id }) => id !== this.#id));
  }

  #keep(deck: Deck) {
    this.onKept(keepDeck(deck));
    this.forget();
  }

  async #listing() {
    return backend.call("listing", { deck: await this.#sound() });
  }

  async #sound() {
    await this.read();
    if (this.deck) return this.deck;
    throw new Error(this.reading.value.error ?? t("Type a list first, or open a file."));
  }

  async #replace(changes: Partial<Writing>, wasSaved = false) {
    const writing = this.writing.value;

    this.earlier.value = writing.list ? { writing, wasSaved } : undefined;
    this.#write(changes);
    await this.read();
  }

  #write(changes: Partial<Writing>) {
    this.writing.value = { ...this.writing.value, ...changes };

    const kept = { ...this.writing.value, list: startOf(this.writing.value.list) };
    store.drafts.change((drafts) => [...drafts.filter(({ id }) => id !== this.#id), kept]);
  }

  #stored() {
    return store.drafts.value.find(({ id }) => id === this.#id);
  }

  #inTurn<Result>(work: () => Promise<Result>) {
    const result = this.#settled.then(work);
    this.#settled = result.catch(() => {});
    return result;
  }
}

async function readingOf(list: string, name: string, layout: Layout): Promise<Reading> {
  if (!list.trim()) return { notes: [] };

  try {
    const preview = await backend.call("read", { written: startOf(list), name, layout });
    const { notes, refusal } = preview;
    return { ...preview, notes: notes.map(said), error: refusal ? said(refusal) : undefined };
  } catch (error) {
    return { notes: [], error: (error as Error).message };
  }
}

/** The reader refuses a list that is too long, and needs only this much of it to see that. */
function startOf(list: string) {
  const most = catalogue.longest_list + 1;
  return list.length > most ? [...list.slice(0, 2 * most)].slice(0, most).join("") : list;
}
