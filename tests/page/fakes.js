/** What a module needs around it under Node, where there is no browser and no backend. */

import { useBackend } from "../../src/playsnap/web/client/backend.js";
import { VIEW_DEFAULTS } from "../../src/playsnap/web/client/types.js";

export function useFakeBackend(catalogue, methods = {}) {
  return useBackend({ catalogue: async () => catalogue, ...methods });
}

/** As in a browser, its items are its own keys. */
export function useFakeStorage(items = {}) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  };

  globalThis.localStorage = Object.setPrototypeOf(items, methods);
  return items;
}

export function viewOf(fields) {
  return { ...VIEW_DEFAULTS, showing: 1, since: 1, event: "flip", turn: 0, ...fields };
}

/** Lets every promise that can settle do so. */
export function settled() {
  return new Promise(setImmediate);
}

export function playerOf(id, name, device, fields = {}) {
  const blank = { bot: 0, handicap_ms: 0, wins: 0, leaving: false, stood_in: false, evened_ms: 0 };
  return { id, animal: name.toLowerCase(), name, device, ...blank, ...fields };
}
