/** Emoji, drawn from our own set so that they are the same on every device. */

import { EMOJI } from "./emoji.ts";
import { FONTS, isAwaited, pictureOf } from "./supplies.ts";

/** Screen readers skip it, since the words beside it say the same. */
export function Icon({ of }: { of: string }) {
  return (
    <span class="emoji" aria-hidden>
      <Drawn emoji={of} />
    </span>
  );
}

/** What someone typed, such as a name, with its emoji drawn. */
export function Typed({ text, isUrgent }: { text: string; isUrgent?: boolean }) {
  return text.split(EMOJI).map((run, place) =>
    place % 2 ? (
      <span class="emoji" role="img" aria-label={run}>
        <Drawn emoji={run} isUrgent={isUrgent} />
      </span>
    ) : (
      run
    ),
  );
}

/** The device's glyph stands in if the set has none, or if it is urgent and has not come yet. */
function Drawn({ emoji, isUrgent }: { emoji: string; isUrgent?: boolean }) {
  const body = pictureOf(emoji)?.body;
  if (!body && (isUrgent || !isAwaited(emoji, FONTS.interface))) return emoji;

  return (
    <svg
      class="drawn"
      viewBox="0 0 32 32"
      aria-hidden="true"
      data-emoji={emoji}
      dangerouslySetInnerHTML={{ __html: body ?? "" }}
    />
  );
}

/** It is on every button that sets a game going, so that a child knows which to press. */
export function PlayMark() {
  return (
    <svg class="play-mark" viewBox="0 0 100 100" aria-hidden="true">
      <circle cx={50} cy={50} r={50} />
      <path d="M39 31 71 50 39 69Z" />
    </svg>
  );
}
