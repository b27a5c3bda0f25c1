/** What WebKit grants only during a press. The fakes follow its SpeechSynthesis and WakeLock. */

import assert from "node:assert/strict";
import { choose } from "../../web/state/store.ts";
import { allowSpeech, hasVoice, isSpeaking, speak } from "../../web/ui/speech.ts";
import { askToStayAwake, stayAwake } from "../../web/ui/wake-lock.ts";

Object.defineProperty(globalThis, "localStorage", { value: undefined });

const settled = () => new Promise((resolve) => setTimeout(resolve));
let isPressing = false;

function press(listener: () => void) {
  isPressing = true;
  listener();
  isPressing = false;
  return settled();
}

Deno.test("a browser with no speech, or only voices on the internet, says nothing", () => {
  assert.deepEqual([hasVoice(), speak({ words: "eight" }), isSpeaking()], [false, false, false]);

  const getVoices = () => [{ lang: "en-US", localService: false }];
  Object.assign(globalThis, { speechSynthesis: { getVoices } });
  assert.deepEqual([hasVoice(), speak({ words: "eight" })], [false, false]);
});

Deno.test("cards are spoken after any press, and until then are known to be unheard", async () => {
  const said: string[] = [];
  let isAllowed = false;

  choose({ spoken: true });
  class SpeechSynthesisUtterance {
    constructor(readonly text: string) {}
  }
  const speechSynthesis = {
    getVoices: () => [{ lang: "en-GB", localService: true }],
    cancel() {},
    speak(utterance: { text: string; onend(): void }) {
      isAllowed ||= isPressing;
      if (!isAllowed) return;

      said.push(utterance.text);
      utterance.onend();
    },
  };
  Object.assign(globalThis, { SpeechSynthesisUtterance, speechSynthesis });

  assert.equal(speak({ words: "seven" }), false);
  await press(allowSpeech);
  assert.equal(speak({ words: "eight" }), true);
  await press(allowSpeech);
  assert.deepEqual(said, ["", "eight"]);
});

Deno.test("a guest who pressed in the lobby stays awake for the game, and no longer", async () => {
  const locks: { released: boolean; release(): void }[] = [];
  const held = () => locks.filter((lock) => !lock.released).length;

  const request = async () => {
    if (!isPressing && !locks.length) throw new Error("Permission was denied");

    const lock = {
      released: false,
      release: (): unknown => Object.assign(lock, { released: true }),
    };
    locks.push(lock);
    return lock;
  };
  Object.assign(globalThis, { document: new EventTarget() });
  Object.defineProperty(globalThis, "navigator", { value: { wakeLock: { request } } });

  await press(askToStayAwake);
  assert.equal(held(), 0);

  const letSleep = stayAwake();
  await settled();
  assert.equal(held(), 1);

  locks.at(-1)?.release(); // as hiding the page does
  document.dispatchEvent(new Event("visibilitychange"));
  await press(askToStayAwake);
  assert.equal(held(), 1);

  letSleep();
  assert.equal(held(), 0);
});
