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
  /** With no server: the code of a game that was neither finished nor left. */
  playing: "",
  /** @type {{ animal: string, name: string }[]} The child and the grown-up, as last played. */
  littleOnes: [],
  /** @type {Partial<Setup>} The rules and the pace, as last changed at their table. */
  littleChoices: {},
  /** The code of the table at which this device chose to just watch. */
  watchedTable: "",
  /** @type {{ code: string, names: string[], at: number }[]} Games to go back to, latest first. */
  unfinished: [],
  /** Who was to join that table from far away, and the id of the last player who has. */
  littleAway: "",
  littleWelcomed: 0,
  /** Whether the opponent is one that was chosen, and not the ladder's next. */
  keepsOpponent: false,
  /** The first release's setting. It is turned into a choice of deck. */
  pictures: false,
  /** Whether someone here has made a right call, and so needs no hand to show how. */
  taught: false,
  sound: true,
  spoken: false,
  oneSwitch: false,
  /** One key for each person at this device, spread over the keyboard. */
  keys: ["KeyA", "KeyL", "KeyV", "KeyP", "KeyQ", "KeyM", "KeyT", "KeyZ"],
  /** @type {string[]} The animal that last had each of those keys. */
  keyHolders: [],
};

const USUAL = /** @type {Record<string, unknown>} */ ({ ...prefs });
const changes = new EventTarget();

/** It stores them again at once, so that a new device keeps its token. */
export function loadPrefs() {
  remember(stored());
}

/**
 * Takes up what another tab has just changed. This tab's seats stay with the token that it has.
 * @param {Pick<StorageEvent, "oldValue">} event
 */
export function reloadPrefs({ oldValue }) {
  const before = read(() => oldValue);

  for (const [name, value] of Object.entries(stored())) {
    const hasChanged = JSON.stringify(value) !== JSON.stringify(before[name]);
    if (hasChanged && name !== "token") Object.assign(prefs, { [name]: value });
  }

  changes.dispatchEvent(new Event("change"));
}

/** @param {Partial<typeof prefs>} chosen */
export function remember(chosen) {
  Object.assign(prefs, chosen);

  try {
    // What is stored may be newer than what this tab knows.
    localStorage.setItem("snap", JSON.stringify({ ...prefs, ...stored(), ...chosen }));
  } catch {
    // Storage is blocked or full, so the choice lasts as long as the page.
  }

  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchPrefs(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

function stored() {
  return read(() => localStorage.getItem("snap"));
}

/**
 * @param {() => string | null} text
 * @returns {Record<string, unknown>} All that can be read and makes sense.
 */
function read(text) {
  try {
    const entries = Object.entries({ ...JSON.parse(text() ?? "{}") });
    return Object.fromEntries(entries.filter(([name, value]) => makesSense(name, value)));
  } catch {
    return {};
  }
}

/**
 * A name that is unknown here is a later release's, and is kept. The backend judges the plan.
 * @param {string} name
 * @param {any} value
 */
function makesSense(name, value) {
  const usual = USUAL[name];

  if (usual === undefined || usual === null) return true;
  if (value?.constructor !== usual.constructor) return false;

  if (name === "token") return /^[!-~]{16,100}$/.test(value);
  if (name === "keys") return new Set(value).size === prefs.keys.length && holdsText(value);
  if (name === "littleOnes") return value.every(holdsText);
  return name !== "guest" || holdsText(value);
}

/** @param {unknown} group */
function holdsText(group) {
  return group instanceof Object && Object.values(group).every((item) => typeof item === "string");
}
