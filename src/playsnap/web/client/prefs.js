/** What this device remembers. Every later release must open what an earlier one stored. */

/** @import { Setup } from "./types.js" */

export const prefs = {
  /** The secret that holds this device's seats. A plain http page has no crypto.randomUUID. */
  token: crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-"),
  /** @type {Setup | null} */
  plan: null,
  /** @type {{ name?: string, animal?: string }} */
  guest: {},
  /** The code of the last table, and of the last that was dealt for a little one. */
  lastTable: "",
  littleTable: "",
  /** @type {{ animal: string, name: string }[]} The child and the grown-up, as last played. */
  littleOnes: [],
  pictures: false,
  sound: true,
  spoken: false,
  oneSwitch: false,
  /** One key for each person at this device, spread over the keyboard. */
  keys: ["KeyA", "KeyL", "KeyV", "KeyP", "KeyQ", "KeyM", "KeyT", "KeyZ"],
};

const changes = new EventTarget();

/** It stores them again at once, so that a new device keeps its token. */
export function loadPrefs() {
  remember(JSON.parse(localStorage.getItem("snap") ?? "{}"));
}

/** @param {Partial<typeof prefs>} chosen */
export function remember(chosen) {
  localStorage.setItem("snap", JSON.stringify(Object.assign(prefs, chosen)));
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchPrefs(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
