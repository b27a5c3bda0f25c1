/** The page's own buttons, choices and switches, over native inputs that a keyboard can work. */

import { emoji, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} id Each control has one, by which it keeps the focus when it is drawn again.
 * @param {string} words
 * @param {() => unknown} onclick
 * @param {{ icon?: Child, look?: string, autofocus?: boolean, disabled?: boolean }} [options]
 */
export function button(id, words, onclick, { icon, look = "plain", ...attributes } = {}) {
  return h(
    `button.button.${look}`,
    { type: "button", id: `button-${id}`, onclick, ...attributes },
    typeof icon === "string" ? emoji(icon) : icon,
    words,
  );
}

/**
 * Enter submits it from any of its fields, and from the form itself.
 * @param {string} id
 * @param {() => void} act
 * @param {...(Child | Child[])} children
 */
export function form(id, act, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    act();
  };

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key !== "Enter" || event.isComposing || isOnButton) return;

    // The Enter that opened its sheet may still be held.
    if (event.repeat) event.preventDefault();
    else onsubmit(event);
  };

  return h("form.stack", { id: `form-${id}`, tabindex: -1, onsubmit, onkeydown }, ...children);
}

/**
 * @param {string} id
 * @param {string} words
 * @param {{ autofocus?: boolean }} [attributes]
 */
export function submit(id, words, attributes = {}) {
  return h("button.button.primary", { id: `button-${id}`, ...attributes }, words);
}

/**
 * @template T
 * @typedef {{ value: T, label: Child[] | string, disabled?: boolean }} Option
 */

/**
 * A row of options, of which one is chosen.
 * @template T
 * @param {object} choice
 * @param {string} choice.id
 * @param {string} choice.title
 * @param {Option<T>[]} choice.options
 * @param {T} choice.value
 * @param {(value: T) => void} choice.choose
 * @param {string} [choice.hint]
 * @param {string} [choice.look]
 * @param {boolean} [choice.disabled]
 */
export function choice({ id, title, options, value, choose, hint, look = "pills", disabled }) {
  const name = `choice-${id}`;

  const labels = options.map((option) =>
    h(
      "label.option",
      {
        "data-chosen": option.value === value,
        "data-barred": option.value !== value && (disabled || option.disabled),
      },
      h("input", {
        type: "radio",
        name,
        id: `${name}-${option.value}`,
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
 * @param {object} toggle
 * @param {string} toggle.id
 * @param {string} toggle.title
 * @param {string} toggle.hint
 * @param {boolean} toggle.checked
 * @param {(checked: boolean) => void} toggle.choose
 * @param {boolean} [toggle.disabled]
 */
export function toggle({ id, title, hint, checked, choose, disabled }) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    id: `toggle-${id}`,
    checked,
    disabled,
    onchange: (event) => choose(event.target.checked),
  });

  return h("label.toggle", {}, h("span", {}, h("b", {}, title), h("span.hint", {}, hint)), input);
}
