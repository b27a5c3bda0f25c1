/** What is wrong with a deck, or stands in its way. */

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

export function notKept() {
  return t("This browser cannot keep the deck once the page is closed. Save it as a file.");
}
