/** One part of the device's store. Tabs share it, and storage that fails loses nothing in this one. */

import { computed, signal } from "@preact/signals";
import * as v from "valibot";

/** It must give the same result each time, since one that could not be saved is made again. */
type Edit<Value> = (old: Value) => Value;

export class Section<Value> {
  #saved;
  #unsaved = signal<Edit<Value>[]>([]);
  #value = computed(() => this.#edited(this.#saved.value));
  /** What it holds until it is first written. */
  #earlier: unknown;

  /** The schema falls back on a usual value wherever it meets damage. */
  constructor(
    readonly key: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {
    this.#saved = signal(v.parse(schema, undefined));
  }

  get value() {
    return this.#value.value;
  }

  /** False while it holds something that will go when the page closes. */
  get isSafe() {
    return !this.#unsaved.value.length;
  }

  /** As much of a value from elsewhere as this section could hold. */
  read(value: unknown) {
    return v.parse(this.schema, value);
  }

  change(edit: Edit<Value>) {
    this.#unsaved.value = [...this.#unsaved.peek(), edit];
    this.sync();
  }

  /** Takes in what an earlier release stored in its place. */
  inherit(earlier: unknown) {
    this.#earlier = earlier;
    this.change((same) => same);
  }

  /** Reads what other tabs have changed, and adds what this one has. */
  sync() {
    try {
      const text = localStorage.getItem(this.key);
      const saved = v.parse(this.schema, text === null ? this.#earlier : parsed(text));
      this.#take(saved);
      if (!this.#unsaved.peek().length) return;

      const value = this.#edited(saved);
      localStorage.setItem(this.key, JSON.stringify(value));
      [this.#unsaved.value, this.#earlier] = [[], undefined];
      this.#take(value);
    } catch {
      // Storage is blocked or full. The next change tries again.
    }
  }

  #edited(saved: Value) {
    const edits = this.#unsaved.value;
    return edits.reduce((value, edit) => v.parse(this.schema, edit(value)), saved);
  }

  #take(saved: Value) {
    if (differ(saved, this.#saved.peek())) this.#saved.value = saved;
  }
}

/** A list in which a damaged item costs no other. */
export function listOf<Item>(item: v.GenericSchema<unknown, Item>) {
  const sound = (items: unknown[]) =>
    items.map((each) => v.safeParse(item, each)).flatMap((it) => (it.success ? [it.output] : []));

  return v.fallback(v.pipe(v.array(v.unknown()), v.transform(sound)), []);
}

export function parsed(text: string | null) {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export function differ(one: unknown, other: unknown) {
  return JSON.stringify(one) !== JSON.stringify(other);
}
