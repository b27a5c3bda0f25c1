/** What kind of screen this is. It changes as a tablet is turned or a window resized. */

const QUERIES = {
  touch: "(pointer: coarse)",
  upright: "(orientation: portrait)",
  small: "(width < 600px) or (height < 600px)",
  still: "(prefers-reduced-motion: reduce)",
};

/** @typedef {Record<keyof typeof QUERIES, boolean>} ScreenKind */

/** @type {MediaQueryList[] | undefined} */
let lists;

/** @returns {ScreenKind} */
export function screenKind() {
  const [touch, upright, small, still] = mediaLists().map((list) => list.matches);
  return { touch, upright, small, still };
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchScreen(listener, signal) {
  for (const list of mediaLists()) list.addEventListener("change", listener, { signal });
}

function mediaLists() {
  lists ??= Object.values(QUERIES).map((query) => matchMedia(query));
  return lists;
}
