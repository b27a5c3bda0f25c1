/** What kind of screen this is. It changes as a tablet is turned or a window resized. */

import { signal } from "@preact/signals";

const QUERIES = {
  touch: "(pointer: coarse)",
  upright: "(orientation: portrait)",
  small: "(width < 600px) or (height < 600px)",
  still: "(prefers-reduced-motion: reduce)",
};

export type Display = Record<keyof typeof QUERIES, boolean>;

export const display = signal<Display>({
  touch: false,
  upright: false,
  small: false,
  still: false,
});

export function watchDisplay() {
  for (const [name, query] of Object.entries(QUERIES)) {
    const list = matchMedia(query);

    const note = () => {
      display.value = { ...display.value, [name]: list.matches };
    };
    list.addEventListener("change", note);
    note();
  }
}
