import assert from "node:assert/strict";
import { bestVoice } from "../../web/ui/speech.ts";

const voiceFor = (language: string, tags: string, listener = "en-GB") =>
  bestVoice(
    tags.split(" ").map((lang) => ({ lang })),
    language,
    [listener],
  )?.lang;

Deno.test("a voice is of the region asked for, or else the listener's, or else the usual one", () => {
  assert.equal(voiceFor("pt-PT", "pt-BR pt-PT"), "pt-PT");
  assert.equal(voiceFor("en", "en-AU en-US en-GB"), "en-GB");
  assert.equal(voiceFor("fr", "fr-CA fr_FR"), "fr_FR");
  assert.equal(voiceFor("fr-BE", "de-DE fr-CA"), "fr-CA");
  assert.equal(voiceFor("cy-1x", "en-GB !"), undefined);
});

Deno.test("Mandarin and Cantonese never stand in for each other", () => {
  assert.equal(voiceFor("zh-CN", "zh-HK zh-TW zh_CN_#Hans"), "zh_CN_#Hans");
  assert.equal(voiceFor("zh", "zh-HK zh-TW", "zh-HK"), "zh-TW");
  assert.equal(voiceFor("zh-CN", "zh-HK"), undefined);
  assert.equal(voiceFor("zh-HK", "zh-CN yue-HK"), "yue-HK");
});
