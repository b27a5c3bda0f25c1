/** Getting about the page by arrow keys, a television's remote or a controller. */

import { signal } from "@preact/signals";
import { showing } from "../ui/dialog.tsx";
import { isScreenShielded } from "../ui/overlay.tsx";
import type { Control } from "./controllers.ts";
import { distance, type Way } from "./nearest.ts";
import "./steering.css";

const CONTROLS = "button, a[href], input, select, textarea, summary, [tabindex='0']";
/** Where the focus starts. */
const CHIEF = "[autofocus], .play, .primary";
/** A dialog's first and last rows, under which the rest scrolls. */
const PINNED = ".heading *, .foot *";

const ARROWS: Record<string, Way> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};
const BACK_KEYS = ["GoBack", "BrowserBack", "XF86Back"];
const WEBOS_BACK = 461; // it has no name

/** From the first arrow until the next touch. */
const isSteered = signal(false);

export function followArrows() {
  isSteered.subscribe((is) => document.documentElement.classList.toggle("steered", is));
  addEventListener("pointerdown", () => (isSteered.value = false), { capture: true });
  addEventListener("keydown", onEnter, { capture: true });
  addEventListener("keydown", onKey);
}

export function steerBy(control: Control) {
  if (isScreenShielded()) return;

  if (control === "back" || (control === "start" && showing.value.length)) goBack();
  else if (control === "other" || control === "start") work();
  else move(control);
}

/** A player's own key has been taken by now, and its default prevented. */
function onKey(event: KeyboardEvent) {
  const { key, keyCode, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (event.defaultPrevented || event.isComposing) return;
  if (altKey || ctrlKey || metaKey || shiftKey) return;

  if (ARROWS[key] && !movesCaret(event.target, ARROWS[key])) {
    event.preventDefault();
    move(ARROWS[key]);
  } else if ((BACK_KEYS.includes(key) || keyCode === WEBOS_BACK) && goBack()) {
    event.preventDefault();
  }
}

/** A remote has no space bar. On an option that is chosen already, Enter submits the form. */
function onEnter(event: KeyboardEvent) {
  const control = event.target as HTMLElement;
  const isChoice = control.matches("[type=checkbox], [type=radio]:not(:checked)");
  if (event.key !== "Enter" || !isSteered.value || !isChoice) return;

  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) control.click();
}

function movesCaret(field: EventTarget | null, way: Way) {
  const isLine = field instanceof HTMLInputElement && (way === "left" || way === "right");
  if (!(isLine || field instanceof HTMLTextAreaElement) || field.selectionEnd === null)
    return false;

  const isRtl = getComputedStyle(field).direction === "rtl";
  const [back, on] = isRtl ? ["right", "left"] : ["left", "right"];
  const isAtStart = field.selectionEnd === 0;
  const isAtEnd = field.selectionStart === field.value.length;
  return !((isAtStart && [back, "up"].includes(way)) || (isAtEnd && [on, "down"].includes(way)));
}

function move(way: Way) {
  const from = focused();
  isSteered.value = true;
  if (!from) return start();

  const ahead = controls()
    .map((control) => ({ control, far: distance(boxOf(from), boxOf(control), way) }))
    .filter(({ far }) => far < Infinity)
    .sort((one, other) => one.far - other.far)
    .map(({ control }) => control);

  // All that scrolls is seen before a pinned row is reached, even if it is only words.
  const isUpright = way === "up" || way === "down";
  const scrolling = ahead.filter((control) => !control.matches(PINNED));
  if (!isUpright || !(scrolling.some(focus) || scroll(way))) ahead.some(focus);
}

function start() {
  const all = controls();
  [...all.filter((control) => control.matches(CHIEF)), ...all].some(focus);
}

function work() {
  const control = focused();
  isSteered.value = true;

  if (control instanceof HTMLSelectElement) {
    // No script may open its list.
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control) control.click();
  else start();
}

/** As Escape does. It gives whether there was a dialog to close or a game to pause. */
function goBack() {
  const key = new KeyboardEvent("keydown", { key: "Escape", bubbles: true, cancelable: true });
  return !scope().dispatchEvent(key);
}

/** What is folded away or disabled refuses the focus. */
function focus(control: HTMLElement) {
  control.focus({ preventScroll: true });
  if (document.activeElement !== control) return false;

  if (!control.matches(PINNED)) control.scrollIntoView({ block: "nearest" });
  return true;
}

/** It gives whether there was any further to go. */
function scroll(way: "up" | "down") {
  const scroller = showing.value.length ? scope() : document.documentElement;
  const before = scroller.scrollTop;

  scroller.scrollBy(0, ((way === "up" ? -1 : 1) * scroller.clientHeight) / 2);
  return scroller.scrollTop !== before;
}

/** The topmost dialog, or else the screen. */
function scope() {
  return document.getElementById(showing.value.at(-1) ?? "")?.closest("dialog") ?? document.body;
}

function controls() {
  return [...scope().querySelectorAll<HTMLElement>(CONTROLS)].filter((it) => it.tabIndex >= 0);
}

function focused() {
  return controls().find((control) => control === document.activeElement);
}

/** A switch is as wide as its words. */
function boxOf(control: Element) {
  return (control.closest("label") ?? control).getBoundingClientRect();
}
