/** Turning the microphone on, and checking that it hears. */

import { catalogue } from "../client/backend.js";
import { prefs } from "../client/prefs.js";
import { choice } from "../ui/controls.js";
import { redrawDialogs } from "../ui/dialog.js";
import { fill, h, set } from "../ui/dom.js";
import { chooseVoice, NOT_ALONE, voice } from "./voice.js";

/** @import { Mode } from "./voice.js" */

/** @type {ReturnType<typeof soundCheck> | undefined} It outlives each redrawing. */
let check;
let trouble = "";

/** @param {boolean} isAlone Whether one person has this device to themselves. */
export function voiceSettings(isAlone) {
  const modes = choice({
    id: "voice",
    title: "Shout it",
    value: voice.mode,
    choose,
    options: [
      { value: "off", label: "Off" },
      { value: "shout", label: "Any shout", disabled: !isAlone },
      { value: "words", label: "Words", disabled: !isAlone || !catalogue.words },
    ],
  });

  const isOn = voice.mode !== "off";

  return h(
    ".stack",
    { id: "shouting" },
    modes,
    trouble && h("p.trouble", { role: "alert" }, trouble),
    isAlone && isOn && [check?.meter, check?.heard],
    isAlone ? h("p.hint", {}, about()) : h(isOn ? "p.trouble" : "p.hint", {}, NOT_ALONE),
  );
}

function about() {
  return [
    "“Any shout” takes a sharp sound as “Snap!”, in any language, and no sound leaves this device.",
    catalogue.words
      ? "“Words” sends each short sound to this Snap server to be understood. It is never stored."
      : catalogue.how_to_install_words &&
        `“Words” is not installed. ${catalogue.how_to_install_words}`,
    prefs.spoken
      ? "No shout is heard while a card is being spoken. The buttons always work."
      : "Phones in one room hear each other. The buttons always work too.",
  ].join(" ");
}

function soundCheck() {
  const meter = h(".meter");
  const heard = h("p.hint", { role: "status" });

  voice.addEventListener("level", (/** @type {any} */ { detail }) => {
    set(meter, { "--level": detail.level, "--threshold": detail.threshold });
  });
  voice.addEventListener("sound", () => fill(heard, "Heard you! You are ready to play."));

  return { meter, heard };
}

/** @param {Mode} mode */
async function choose(mode) {
  trouble = "";
  check ??= soundCheck();
  fill(check.heard, "Check it: shout “Snap!”, loud enough to pass the mark.");

  await chooseVoice(mode).catch((error) => {
    trouble = error.message;
  });
  redrawDialogs();
  document.getElementById("shouting")?.scrollIntoView({ block: "nearest" });
}
