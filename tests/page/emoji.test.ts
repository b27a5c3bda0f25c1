import assert from "node:assert/strict";
import { EMOJI, isAllEmoji, keyOf } from "../../web/ui/emoji.ts";

Deno.test("an emoji is found whole, however a keyboard wrote it", () => {
  const whole = ["👍🏽", "👩🏿‍🚀", "🧜‍♀️", "🇫🇷", "1️⃣", "☀", "☀️", "↔️", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"];

  assert.deepEqual(whole.join("").match(EMOJI), whole);
  assert.deepEqual(`a ${whole.join("b")} c`.match(EMOJI), whole);
  assert.equal(keyOf("☀️"), keyOf("☀"));
  assert.ok(isAllEmoji(whole.join(" ")));
});

Deno.test("digits and signs that people write stay letters", () => {
  assert.equal("1 # * © ™ ↔ ● × 小 ☀\ufe0e".match(EMOJI), null);
  assert.ok(!isAllEmoji("3 🍎"));
});
