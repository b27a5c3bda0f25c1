/** The one sentence that passes over the screen. */

import { signal } from "@preact/signals";

const NOTICE_MS = 5000;

export const notice = signal("");
let timer: ReturnType<typeof setTimeout>;

/** With no words, it takes the notice down. */
export function notify(words: string) {
  clearTimeout(timer);
  notice.value = words;
  if (words) timer = setTimeout(() => notify(""), NOTICE_MS);
}

export function complain(error: unknown) {
  notify((error as Error).message);
}
