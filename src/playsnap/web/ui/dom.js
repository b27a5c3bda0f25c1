/** Makes elements. Children are nodes or plain text, so a player's name is never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @param {string} selector A tag and its classes, such as "p.hint".
 * @param {Attributes} attributes A function named `onclick` listens; `--x` is a CSS variable.
 * @param {...(Child | Child[])} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElement(tag || "div"), classes, attributes, children);
}

/**
 * @param {string} selector
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return dress(element, classes, attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function dress(element, classes, attributes, children) {
  element.classList.add(...classes);
  set(element, attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * Replaces an element's children. The keyboard's focus stays with the control of the same id,
 * or nearby if that has gone.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  element.replaceChildren(...nodes(children));
  if (!focused) return;

  const heir = document.getElementById(focused) ?? element.closest("[tabindex]");
  /** @type {HTMLElement | null} */ (heir ?? restingPlace(element))?.focus({ preventScroll: true });
}

/**
 * Where the focus can rest. A stray Enter there deals nothing and removes nobody.
 * @param {Element} element
 * @returns {HTMLElement | null}
 */
export function restingPlace(element) {
  return element.querySelector("[tabindex], .tile:enabled, .heading button");
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element only if what it shows has changed, since a flip changes little.
 * @param {Element} element
 * @param {unknown[]} facts All that its children depend on.
 * @param {() => (Child | Child[])[]} draw
 */
export function refill(element, facts, draw) {
  const now = JSON.stringify(facts);
  if (drawn.get(element) !== now) fill(element, ...draw());
  drawn.set(element, now);
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/** Wait for this before redrawing unasked: a control replaced in mid-press loses its click. */
export async function pressEnded() {
  while (document.querySelector("button:active, label:active, a:active")) {
    await new Promise(requestAnimationFrame);
  }
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A picture that screen readers skip, since the words beside it say the same.
 * @param {string} character
 */
export function emoji(character) {
  return h("span.emoji", { "aria-hidden": true }, character);
}
