/** What this device remembers between visits. */

const defaults = {
  /** The secret that holds this device's seats. A plain http page has no crypto.randomUUID. */
  token: crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-"),
  /** @type {import("./types.js").Setup | null} */
  plan: null,
  /** @type {{ name?: string, animal?: string }} */
  guest: {},
  /** The code of the last table, and of the last that was dealt for a little one. */
  lastTable: "",
  littleTable: "",
  littleOnes: [
    { animal: "rabbit", name: "Little one" },
    { animal: "lion", name: "Grown-up" },
  ],
  pictures: false,
  sound: true,
  spoken: false,
  oneSwitch: false,
  /** One key for each person at this device, spread over the keyboard. */
  keys: ["KeyA", "KeyL", "KeyV", "KeyP", "KeyQ", "KeyM", "KeyT", "KeyZ"],
};

/** @type {typeof defaults} */
export const prefs = { ...defaults, ...JSON.parse(localStorage.getItem("snap") ?? "{}") };

/** @param {Partial<typeof defaults>} changes */
export function remember(changes) {
  localStorage.setItem("snap", JSON.stringify(Object.assign(prefs, changes)));
  dispatchEvent(new Event("prefs"));
}

remember({});
