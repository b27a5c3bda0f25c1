/** Each person's own key. A key is known by what is printed on it, wherever a layout puts it. */

import { computed, signal } from "@preact/signals";
import type { Player } from "../net/types.ts";
import { playersAt } from "../state/seats.ts";
import { choose, settings } from "../state/store.ts";
import { arrangement, session, table } from "../state/table.ts";
import { display } from "../ui/display.ts";

/** Stored keys may be named by their place on a US keyboard. */
const MARKS: Record<string, string> = {
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/** Who holds each key. Each tab has its own, so that no other tab moves a key. */
const holders = signal<string[]>([]);
const wasKeyPressed = signal(false);

/** A touch screen is taken to have none, until one of its keys is pressed. */
export const hasKeyboard = computed(() => !display.value.touch || wasKeyPressed.value);

/** Everyone who plays at this device, now or from the next deal. */
export const peopleHere = computed(() => {
  const at = table.value;
  const planned = () => (session.value ? [] : arrangement.value.players);

  return (at ? playersAt(at.setup, at.device) : planned()).filter((player) => !player.bot);
});

/** Gives each newcomer a free key. People keep theirs whoever comes or goes. */
export function followKeys() {
  const { keys, keyHolders } = settings.value;
  holders.value = keys.map((_, place) => keyHolders[place] ?? "");

  // A keyboard on the screen sends keys too, but only to a field.
  addEventListener("keydown", ({ target }) => {
    if (!(target as Element).matches("textarea, input:read-write")) wasKeyPressed.value = true;
  });

  return peopleHere.subscribe((people) => {
    const [held, ids] = [[...holders.value], people.map(idOf)];
    const newcomers = ids.filter((id) => !held.includes(id));
    if (!newcomers.length) return;

    for (const id of newcomers) held[held.findIndex((holder) => !ids.includes(holder))] = id;
    holders.value = held;
    choose({ keyHolders: held });
  });
}

export function keyOf(player: Player) {
  return nameOf(settings.value.keys[holders.value.indexOf(idOf(player))] ?? "");
}

/** A key that someone else has is swapped with theirs, so no two people ever share one. */
export function giveKey(player: Player, wanted: string) {
  const old = keyOf(player);
  const swaps = { [old]: wanted, [wanted]: old };

  choose({ keys: settings.value.keys.map((key) => swaps[nameOf(key)] ?? key) });
}

export function keyPressed({ key, code }: Pick<KeyboardEvent, "key" | "code">) {
  // The digits, and keys of other alphabets, also bear what a US keyboard has in their place.
  const isShared =
    /^(Digit|Numpad)/.test(code) ||
    (code.startsWith("Key") && /^(?!\p{sc=Latin})\p{L}$/u.test(key));

  return nameOf(isShared || key.length > 1 ? code : key);
}

/** Someone who was seated by another program is no person of this device's. */
export function idOf({ person, id }: Player) {
  return person || `#${id}`;
}

/** `key` is a character, or a code such as "KeyA". */
function nameOf(key: string) {
  if (key.length === 1) return key === "ß" ? key : key.toUpperCase();
  return MARKS[key] ?? key.replace(/^(Key|Digit|Arrow)/, "");
}
