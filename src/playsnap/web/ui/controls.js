/** The page's own buttons, choices and switches, over native inputs that a keyboard can work. */

import { emoji, h } from "./dom.js";

/**
 * @param {string} words
 * @param {() => unknown} onclick
 * @param {{ icon?: string, look?: string, autofocus?: boolean, disabled?: boolean }} [options]
 */
export function button(words, onclick, { icon, look = "plain", ...attributes } = {}) {
  return h(
    `button.button.${look}`,
    { type: "button", id: idOf("button", words), onclick, ...attributes },
    icon && emoji(icon),
    words,
  );
}

/**
 * @template T
 * @typedef {{ value: T, label: import("./dom.js").Child[] | string, disabled?: boolean }} Option
 */

/**
 * A row of options, of which one is chosen.
 * @template T
 * @param {object} choice
 * @param {string} choice.title
 * @param {Option<T>[]} choice.options
 * @param {T} choice.value
 * @param {(value: T) => void} choice.choose
 * @param {string} [choice.hint]
 * @param {string} [choice.look]
 * @param {boolean} [choice.disabled]
 */
export function choice({ title, options, value, choose, hint, look = "pills", disabled }) {
  const name = idOf("choice", title);

  const labels = options.map((option) =>
    h(
      "label.option",
      {},
      h("input", {
        type: "radio",
        name,
        id: idOf(name, String(option.value)),
        checked: option.value === value,
        disabled: option.disabled,
        onchange: () => choose(option.value),
      }),
      option.label,
    ),
  );

  return h(
    "fieldset",
    { disabled },
    h("legend", {}, title),
    h(`.options.${look}`, {}, labels),
    hint && h("p.hint", {}, hint),
  );
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 * @param {boolean} [disabled]
 */
export function toggle(title, hint, checked, choose, disabled) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    id: idOf("toggle", title),
    checked,
    disabled,
    onchange: (event) => choose(event.target.checked),
  });

  return h("label.toggle", {}, h("span", {}, h("b", {}, title), h("span.hint", {}, hint)), input);
}

/** @param {string[]} words */
function idOf(...words) {
  return words.join("-").toLowerCase().replaceAll(" ", "-");
}
