/** What is wrong with a deck, or stands in its way. */

import { photosAreSafe } from "../../state/photos.ts";
import { store } from "../../state/store.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";
import "./warning.css";

export function Warning({ children }: { children: string }) {
  return (
    <p class="warning">
      <Icon of="⚠️" /> {children}
    </p>
  );
}

export function isKept() {
  return store.decks.isSafe && photosAreSafe.value;
}

export function notKept() {
  return t("This browser cannot keep the deck once the page is closed. Save it as a file.");
}
