/** A deck while it is being written. Its list is the truth, and the backend reads it. */

import { backend, catalogue } from "../client/backend.js";

/** @import { Deck } from "../client/types.js" */

export class Draft {
  list = "";
  /** @type {{ name?: string, language?: string }} What was chosen, over what the list says. */
  chosen = {};
  /** @type {string[]} Whatever the reader did not simply make a card. */
  notes = [];
  /** Why the list cannot be read. */
  error = "";
  /** @type {string | undefined} The list before the last change that was not typed. */
  earlier;
  /** @type {Deck | undefined} */
  #read;
  #fileName = "";

  /** @returns {Deck | undefined} */
  get deck() {
    return this.#read && { ...this.#read, ...this.chosen };
  }

  /** @param {Deck} deck */
  async begin(deck) {
    const { typed } = await backend.listingOf(deck);

    this.chosen = { name: deck.name, language: deck.language };
    this.list = typed;
    await this.read();
  }

  /** @param {string} list */
  type(list) {
    this.list = list;
    this.earlier = undefined;
  }

  /** An answer about a list that has changed since is thrown away. */
  async read() {
    const { list } = this;
    const { deck, notes, error } = await readingOf(list, this.#fileName);

    if (list !== this.list) return;
    this.#read = deck;
    this.notes = notes;
    this.error = error;
  }

  /**
   * @param {string} name
   * @param {string} list
   */
  async open(name, list) {
    this.#fileName = name.replace(/\.\w+$/, "");
    await this.#replace(list);
  }

  /**
   * Fails, and changes nothing, if the deck would not be sound.
   * @param {string[]} group
   * @param {string[]} faces None, to drop it.
   */
  async change(group, faces) {
    await this.read();
    const { deck } = this;
    if (!deck) return;

    // No two groups share a face.
    const groups = deck.groups.map((each) => (each[0] === group[0] ? faces : each));
    const { typed } = await backend.listingOf({ ...deck, groups });

    // The new list has no title or headings to tell these.
    this.chosen = { name: deck.name, language: deck.language };
    await this.#replace(typed);
  }

  async undo() {
    this.type(this.earlier ?? this.list);
    await this.read();
  }

  /** The deck as it will be kept, and its file. */
  async finish() {
    await this.read();
    if (!this.deck) throw new Error(this.error || "Type a list first, or open a file.");
    return backend.listingOf(this.deck);
  }

  /** @param {string} list */
  async #replace(list) {
    this.earlier = this.list || undefined;
    this.list = list;
    await this.read();
  }
}

/**
 * @param {string} list
 * @param {string} name
 * @returns {Promise<{ deck?: Deck, notes: string[], error: string }>}
 */
async function readingOf(list, name) {
  if (!list.trim()) return { notes: [], error: "" };

  try {
    // The reader refuses a list that is too long, and need not be sent all of it to see that.
    const start = [...list.slice(0, 2 * catalogue.longest_list + 2)].slice(
      0,
      catalogue.longest_list + 1,
    );
    return { ...(await backend.readList(start.join(""), name)), error: "" };
  } catch (error) {
    return { notes: [], error: /** @type {Error} */ (error).message };
  }
}
