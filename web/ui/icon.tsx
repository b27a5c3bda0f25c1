/** Small pictures. Screen readers skip them, since the words beside them say the same. */

export function Icon({ of }: { of: string }) {
  return (
    <span class="emoji" aria-hidden>
      {of}
    </span>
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
