/** Calling by voice: each sound that the microphone finds may become a call. */

import { backend } from "../client/backend.js";
import { dealtIn, isRunning, seatsHere } from "../client/table.js";
import { hushRaces, isOurOwn } from "../play/sound.js";
import { isSpeaking } from "../play/speech.js";
import { complain, notify } from "../ui/dialog.js";
import { DETECT_MS, openMicrophone } from "./microphone.js";

/** @import { Aim, GameState, JoinedTable, Presses } from "../client/table.js" */

/** @typedef {"off" | "shout" | "words"} Mode */

export const NOT_ALONE = "A shout counts only when one person plays at this device.";

/** It starts off at each visit, since listening is never to come as a surprise. */
export const voice = Object.assign(new EventTarget(), { mode: /** @type {Mode} */ ("off") });

/** @type {Promise<{ close(): void }> | undefined} */
let microphone;

/**
 * @param {Mode} mode
 * @returns {Promise<void>} Rejects with a sentence to show, and then the voice is off.
 */
export async function chooseVoice(mode) {
  voice.mode = mode;
  hushRaces(mode !== "off");
  tell("mode", {});

  if (mode === "off") {
    microphone?.then((open) => open.close(), Boolean);
    microphone = undefined;
    return;
  }

  microphone ??= openMicrophone({
    onLevel: (level, threshold) => tell("level", { level, threshold }),
    onSound: (start, clip) =>
      isOurOwn(start) || tell("sound", { start, clip, isCovered: isSpeaking() }),
  });

  await microphone.catch((error) => {
    chooseVoice("off");
    throw error;
  });
}

/** A sound is known to be one only some time after it began. */
export function voiceSlackMs() {
  return voice.mode === "off" ? 0 : DETECT_MS;
}

/**
 * @param {GameState} state
 * @param {object} actions
 * @param {Presses["call"]} actions.call
 * @param {(judgement: Promise<unknown>) => void} actions.holdFor
 * @param {(seat: number, words: string) => void} actions.hint
 * @param {AbortSignal} gameOver
 */
export function listenForVoice(state, { call, holdFor, hint }, gameOver) {
  const { table } = state;
  let hasExplained = false;

  // The recogniser takes seconds to start, so it is woken before the first shout.
  const wake = () => {
    if (voice.mode === "words" && seatsHere(table).length) backend.wordIn(table.code);
  };

  /** @param {any} event */
  const listener = ({ detail: { start, clip, isCovered } }) => {
    const [seat, ...others] = seatsHere(table);
    if (seat === undefined || !isRunning(state.view)) return;

    if (others.length) {
      if (!hasExplained) notify(NOT_ALONE);
      hasExplained = true;
    } else if (isCovered) {
      // The sound may be the device's own voice.
      hint(seat, "🙉 Can’t hear yet");
    } else if (voice.mode === "shout") {
      call(seat, start, { noise: true });
    } else {
      const judgement = aimIn(clip, table).then((aim) => aim && call(seat, start, aim));
      holdFor(judgement.catch(complain));
    }
  };

  voice.addEventListener("sound", listener, { signal: gameOver });
  voice.addEventListener("mode", wake, { signal: gameOver });
  wake();
}

/**
 * @param {Promise<Int16Array<ArrayBuffer>>} clip
 * @param {JoinedTable} table
 * @returns {Promise<Aim | undefined>} Nothing, if the sound is no call under these rules.
 */
async function aimIn(clip, table) {
  const samples = await clip;
  const word = samples.length > 0 && (await backend.wordIn(table.code, samples));
  if (!word) return;

  const { call } = table.setup.rules;
  const animal = dealtIn(table.setup).findIndex((player) => player.animal === word);

  if (call === "slap") return {};
  if (animal >= 0) return { animal };
  if (word === "pool" || (word === "snap" && call === "shout")) return { say: word };
}

/**
 * @param {string} what
 * @param {object} detail
 */
function tell(what, detail) {
  voice.dispatchEvent(new CustomEvent(what, { detail }));
}
