/** Going to a table by its code. */

import { backend } from "../client/backend.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

export function openJoin() {
  const code = /** @type {HTMLInputElement} */ (
    h("input.code", { inputmode: "numeric", autocomplete: "off", required: true, autofocus: true })
  );

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    location.assign(backend.addressOf(code.value.replace(/[^\p{L}\p{N}]/gu, "")));
  };

  const form = h(
    "form.stack",
    { onsubmit },
    h("label.field", {}, "The code on your friend’s screen", code),
    h("button.button.primary", {}, "Go"),
  );

  openDialog("Join friends", () => [form], { follows: false });
}
