/** Going to a table by its code, and what a device sees while it is not let in. */

import { backend } from "../client/backend.js";
import { keyIn, withKey } from "../client/links.js";
import { button, form, submit } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { logo } from "../ui/logo.js";
import { playingApart } from "./apart.js";
import { knockSign } from "./door.js";

/** @import { Knocking } from "../client/types.js" */
/** @import { Child } from "../ui/dom.js" */

export function openJoin() {
  const { alone } = backend;
  if (alone && !alone.friends) return void openDialog("Join friends", () => playingApart(""));

  openDialog("Join friends", () => [codeForm("", "Go")], { follows: false });
}

/**
 * The code in what was typed or pasted, which may be a whole message with the link in it.
 * @param {string} text
 */
export function codeIn(text) {
  const plain = text.normalize("NFKC").replace(/(\/[^\s?#]*)[?#]\S*/g, "$1");
  const [, linked] = plain.match(/\/(\d{6})\/?(?![\w/-]|\.\w)/) ?? plain.match(/\/(\w+)\W*$/) ?? [];
  const [written] = plain.match(/\b\d{3}[ -]?\d{3}\b/) ?? [];

  return (linked ?? written ?? plain).replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * The end of the road: a table that does not exist, is locked, or is open in another tab.
 * @param {string} reason
 * @param {string} [code] To correct, if it may be the wrong one.
 */
export function turnedAway(reason, code) {
  return outside(
    h("p", { role: "alert" }, reason),
    code && !backend.alone
      ? codeForm(code, "Try again")
      : button("retry", "Try again", () => location.reload(), { look: "primary" }),
  );
}

/** @param {string} why */
export function keptWaiting(why) {
  return outside(h("p", { role: "status" }, why));
}

/** @param {Knocking} sign */
export function knocking(sign) {
  return outside(
    h("p", { role: "status" }, "Knock, knock! Tell the host: ", knockSign(sign)),
    h("p", {}, "They will let you in."),
  );
}

/** @param {Child[]} children */
function outside(...children) {
  const back = h("a.button.quiet", { id: "back", href: backend.addressOf() }, "Back to the start");
  return h(".front.alone", {}, logo(), h(".panel.stack", {}, children, back));
}

/**
 * @param {string} value
 * @param {string} words On its button.
 */
function codeForm(value, words) {
  const input = /** @type {HTMLInputElement} */ (
    h("input.code", { value, inputmode: "numeric", autocomplete: "off", autofocus: true })
  );

  const go = () => {
    const [code, key] = [codeIn(input.value), keyIn(input.value)];

    if (!code) return input.select();
    if (backend.alone) return location.assign(withKey(backend.alone.friends + code, key));
    if (code !== backend.codeInAddress()) return location.assign(backend.addressOf(code, key));

    // Another try at the same table keeps the key that this device came with.
    if (key) history.replaceState(null, "", backend.addressOf(code, key));
    location.reload();
  };

  return form(
    "code",
    go,
    h("label.field", {}, "The code on your friend’s screen, or their link", input),
    submit("go", words),
  );
}
