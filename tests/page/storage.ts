/** Storage for a test, in place of Deno's own, which outlasts it. */

import { openStore, store } from "../../web/state/store.ts";

/** As in a browser, its items are its own keys. */
export function openStorage(items: Record<string, string> = {}) {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
    removeItem: (key: string) => delete items[key],
  };
  const value = Object.setPrototypeOf(items, methods);

  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  for (const section of Object.values(store)) section.sync();
  openStore();
}
