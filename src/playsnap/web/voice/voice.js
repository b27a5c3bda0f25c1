/** Calling by voice: each sound that the microphone finds may become a call. */

import { hushRaces, isOurOwn } from "../play/sound.js";
import { complain } from "../ui/dialog.js";
import { seatsHere } from "../ui/players.js";
import { DETECT_MS, openMicrophone } from "./microphone.js";

/** @typedef {"off" | "shout" | "words"} Mode */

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
    onSound: (start, clip) => isOurOwn(start) || tell("sound", { start, clip }),
  });

  await microphone.catch((error) => {
    chooseVoice("off");
    throw error;
  });
}

/** @param {import("../play/game.js").Game} game */
export function listenForVoice(game) {
  game.stopwatch.slackMs = () => (voice.mode === "off" ? 0 : DETECT_MS);

  // The recogniser takes seconds to start, so an empty clip wakes it before the first shout.
  const wake = () => {
    if (voice.mode === "words" && seatsHere(game.table).length) {
      game.table.link.ask("hear", { method: "POST" });
    }
  };

  /** @param {any} event */
  const listener = ({ detail: { start, clip } }) => {
    const [seat, ...others] = seatsHere(game.table);
    if (seat === undefined || others.length || !game.isRunning) return;

    if (voice.mode === "shout") game.call(seat, start, { noise: true });
    else game.stopwatch.holdFor(callByWord(game, seat, start, clip).catch(complain));
  };

  voice.addEventListener("sound", listener, { signal: game.signal });
  voice.addEventListener("mode", wake, { signal: game.signal });
  wake();
}

/**
 * @param {import("../play/game.js").Game} game
 * @param {number} seat
 * @param {number} start
 * @param {Promise<Int16Array<ArrayBuffer>>} clip
 */
async function callByWord(game, seat, start, clip) {
  const body = await clip;
  if (!body.length) return;

  const { word } = await (await game.table.link.ask("hear", { method: "POST", body })).json();
  const { call } = game.table.setup.rules;
  const animal = game.players.findIndex((player) => player.animal === word);

  if (call === "slap" && word) game.call(seat, start, {});
  else if (animal >= 0) game.call(seat, start, { animal });
  else if (word === "pool" || (word && call === "shout")) game.call(seat, start, { say: word });
}

/**
 * @param {string} what
 * @param {object} detail
 */
function tell(what, detail) {
  voice.dispatchEvent(new CustomEvent(what, { detail }));
}
