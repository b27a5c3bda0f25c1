/** What WebKit grants only during a press. The fakes follow its SpeechSynthesis and WakeLock. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { prefs } from "../../src/playsnap/web/client/prefs.js";
import { allowSpeech, hasVoice, isSpeaking, speak } from "../../src/playsnap/web/play/speech.js";
import { askToStayAwake, stayAwake } from "../../src/playsnap/web/play/wake-lock.js";
import { settled } from "./fakes.js";

let isPressing = false;

function press(listener) {
  isPressing = true;
  listener();
  isPressing = false;
  return settled();
}

test("a browser with no speech, or only voices on the internet, says nothing", () => {
  assert.deepEqual([hasVoice(), speak({ words: "eight" }), isSpeaking()], [false, false, false]);

  globalThis.speechSynthesis = { getVoices: () => [{ lang: "en-US", localService: false }] };
  assert.deepEqual([hasVoice(), speak({ words: "eight" })], [false, false]);
});

test("cards are spoken after any press, and until then are known to be unheard", async () => {
  const said = [];
  let isAllowed = false;

  prefs.spoken = true;
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  globalThis.speechSynthesis = {
    getVoices: () => [{ lang: "en-GB", localService: true }],
    cancel() {},
    speak(utterance) {
      isAllowed ||= isPressing;
      if (!isAllowed) return;

      said.push(utterance.text);
      utterance.onend();
    },
  };

  assert.equal(speak({ words: "seven" }), false);
  await press(allowSpeech);
  assert.equal(speak({ words: "eight" }), true);
  await press(allowSpeech);
  assert.deepEqual(said, ["", "eight"]);
});

test("a guest who pressed in the lobby stays awake for the game, and no longer", async () => {
  const locks = [];
  const held = () => locks.filter((lock) => !lock.released).length;

  const request = async () => {
    if (!isPressing && !locks.length) throw new Error("Permission was denied");

    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  globalThis.document = new EventTarget();
  Object.defineProperty(globalThis, "navigator", { value: { wakeLock: { request } } });

  await press(askToStayAwake);
  assert.equal(held(), 0);

  const game = new AbortController();
  stayAwake(game.signal);
  await settled();
  assert.equal(held(), 1);

  locks.at(-1).release(); // as hiding the page does
  document.dispatchEvent(new Event("visibilitychange"));
  await press(askToStayAwake);
  assert.equal(held(), 1);

  game.abort();
  assert.equal(held(), 0);
});
