/** Calling by voice: each sound that the microphone finds may become a call. */

import { effect, signal } from "@preact/signals";
import { backend } from "../net/backend.ts";
import { complain, notify } from "../state/notice.ts";
import { dealtIn, isRunning, seatsHere } from "../state/seats.ts";
import { type Table, table } from "../state/table.ts";
import { hushRaces, isOurOwn } from "../ui/sound.ts";
import { t } from "../words/words.ts";
import { type Clip, DETECT_MS, openMicrophone } from "./microphone.ts";
import type { Presses } from "./presses.ts";
import type { Aim } from "./stopwatch.ts";

export type Mode = "off" | "shout" | "words";

/** It starts off at each visit, since listening is never to come as a surprise. */
export const mode = signal<Mode>("off");
/** Why the microphone is off, when it was wanted. */
export const trouble = signal<{ why: string; wanted: Mode } | undefined>(undefined);
export const meter = signal({ level: 0, threshold: 0.6 });
/** Whether the microphone has heard a sound since the mode was chosen. */
export const hasHeard = signal(false);

let microphone: Promise<() => void> | undefined;
let onSound: ((start: number, clip: Promise<Clip>) => void) | undefined;

export const notAlone = () => t("A shout counts only when one person plays at this device.");

export function chooseVoice(wanted: Mode) {
  [mode.value, trouble.value, hasHeard.value] = [wanted, undefined, false];
  hushRaces(wanted !== "off");

  if (wanted === "off") {
    microphone?.then((close) => close(), Boolean);
    microphone = undefined;
  } else {
    microphone ??= open();
  }
}

function open() {
  const giveUp = (why: string) => {
    if (microphone !== opening) return;

    const wanted = mode.peek();
    chooseVoice("off");
    trouble.value = { why, wanted };
  };

  const opening = openMicrophone({
    onLevel(level, threshold) {
      meter.value = { level, threshold };
    },
    onSound(start, clip) {
      if (isOurOwn(start)) return;
      hasHeard.value = true;
      onSound?.(start, clip);
    },
    onStop() {
      giveUp(t("The microphone has stopped."));
      notify(t("The microphone has stopped. Use the buttons, or turn it on again in Settings."));
    },
  });

  opening.catch((error) => giveUp(error.message));
  return opening;
}

/** Gives the way to stop. */
export function listenForVoice(presses: Presses) {
  let hasExplained = false;

  const listener: typeof onSound = (start, clip) => {
    const at = table.peek();
    if (!at) return;

    const [seat, ...others] = seatsHere(at);
    if (seat === undefined || !isRunning(presses.faces.peek())) return;

    if (others.length) {
      if (!hasExplained) notify(notAlone());
      hasExplained = true;
    } else if (mode.peek() === "shout") {
      presses.call(seat, start, { noise: true });
    } else {
      const judgement = aimIn(clip, at).then((aim) => aim && presses.call(seat, start, aim));
      presses.stopwatch.holdFor(judgement.catch(complain));
    }
  };
  onSound = listener;

  const stop = effect(() => {
    const at = table.peek();

    // A sound is known to be one only some time after it began.
    presses.stopwatch.slackMs = mode.value === "off" ? 0 : DETECT_MS;

    // The recogniser takes seconds to start, so it is woken early. A shout reports any trouble.
    const sendsWords = mode.value === "words" && at && seatsHere(at).length;
    if (sendsWords) backend.wordIn(at.code).catch(() => {});
  });

  return () => {
    stop();
    if (onSound === listener) onSound = undefined;
  };
}

/** Nothing, if the sound is no call under these rules. */
async function aimIn(clip: Promise<Clip>, { code, setup }: Table): Promise<Aim | undefined> {
  const samples = await clip;
  const word = samples.length > 0 && (await backend.wordIn(code, samples));
  if (!word) return;

  const { call } = setup.rules;
  const animal = dealtIn(setup).findIndex((player) => player.animal === word);

  if (call === "slap") return {};
  if (animal >= 0) return { animal };
  if (word === "pool" || (word === "snap" && call === "shout")) return { say: word };
}
