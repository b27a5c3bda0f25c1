/** What lies over everything: the notice, and the shield that takes the second tap of a double tap. */

import { signal } from "@preact/signals";
import { notice } from "../state/notice.ts";
import { connection, table, unanswered } from "../state/table.ts";
import { t } from "../words/words.ts";
import "./overlay.css";

const DOUBLE_TAP_MS = 400;

/** Typing selects by double taps, and a game's own buttons mind their repeats themselves. */
const REPEATS = "[data-repeats], textarea, select, input:not([type=radio], [type=checkbox])";

/** With no place, it covers the screen. */
const shield = signal<{ left?: number; top?: number } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout>;

/** Whatever is under the finger by the second tap, it was not aimed at. */
export function shieldAfterTap({ detail, target, clientX, clientY }: MouseEvent) {
  const control = (target as Element).closest("button, a, label, summary");
  const isTap = detail > 0 && control && !(target as Element).closest(REPEATS);

  if (isTap) raise({ left: clientX, top: clientY }, DOUBLE_TAP_MS);
}

/** For a screen that comes up by itself, under fingers that are still playing. */
export function shieldScreen(ms: number) {
  raise({}, ms);
}

export function isScreenShielded() {
  return Boolean(shield.value) && shield.value?.left === undefined;
}

function raise(place: typeof shield.value, ms: number) {
  clearTimeout(timer);
  shield.value = place;
  timer = setTimeout(() => {
    shield.value = undefined;
  }, ms);
}

/** Only what is inside the topmost dialog shows above it, or reaches a screen reader. */
export function Overlay() {
  const place = shield.value;

  return (
    <>
      <p id="notice" role="alert">
        {notice.value || whyCutOff()}
      </p>
      {place && (
        <div
          class={place.left === undefined ? "shield whole" : "shield"}
          style={place.left === undefined ? {} : { left: `${place.left}px`, top: `${place.top}px` }}
          aria-hidden
          onMouseDown={(event) => event.preventDefault()}
        />
      )}
    </>
  );
}

function whyCutOff() {
  const now = connection.value;
  if (now.is !== "lost" || !table.value) return "";

  const waiting = unanswered.value.length ? t("What you asked for is not done yet.") : "";
  return `${now.why ?? t("Reconnecting…")} ${waiting}`.trim();
}
