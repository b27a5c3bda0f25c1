/** What each device chooses for itself. */

import { prefs, remember } from "../client/prefs.js";
import { isOwner } from "../client/table.js";
import { giveKey, keyOf, keyPressed, peopleHere } from "../input/own-keys.js";
import { hasVoice, NO_VOICE } from "../play/speech.js";
import { toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { avatar } from "../ui/players.js";
import { voiceSettings } from "../voice/settings.js";
import { pace } from "./choices.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player } from "../client/types.js" */

/** @param {Table} table */
export function openSettings(table) {
  openDialog("Settings", () => {
    const people = peopleHere(table).length;

    return [
      setting("sound", "Sound", "Tunes for flips, snaps and wins. Silent mode mutes them too."),
      setting("spoken", "Spoken cards", spokenHint()),
      setting("oneSwitch", "One switch", oneSwitchHint(people)),
      isOwner(table) && pace(table, { all: true }),
      people > 0 && keys(table),
      voiceSettings(people === 1),
    ];
  });
}

/**
 * @param {"sound" | "spoken" | "oneSwitch"} name
 * @param {string} title
 * @param {string} hint
 */
function setting(name, title, hint) {
  return toggle({
    id: name,
    title,
    hint,
    checked: prefs[name],
    choose: (wanted) => remember({ [name]: wanted }),
  });
}

/** @param {number} people At this device. */
function oneSwitchHint(people) {
  return people > 1
    ? "Cards flip by themselves, and each person has one key or button that snaps."
    : "Cards flip by themselves, and any key or tap snaps.";
}

function spokenHint() {
  return hasVoice() ? "Each card is said aloud as it turns over." : NO_VOICE;
}

/** @param {Table} table */
function keys(table) {
  const people = peopleHere(table);

  const buttons = people.map((player, place) =>
    h(
      "button.button.plain.key",
      {
        id: `key-${place}`,
        // Safari does not give the focus to a button that is clicked.
        onclick: (event) => event.currentTarget.focus(),
        onkeydown: (event) => remap(table, player, event),
      },
      avatar(player),
      h("bdi", {}, player.name),
      h("kbd", {}, keyOf(table, player)),
    ),
  );

  const hint = [
    "To change a key, choose it and press the new one.",
    people.length === 1 && "Space snaps too, 1 to 8 pick a pile or an animal, and 0 is the pool.",
    prefs.oneSwitch ? "Escape pauses." : "Enter flips, and Escape pauses.",
  ];

  return h(
    "fieldset",
    {},
    h("legend", {}, "Keys"),
    h(".row", {}, buttons),
    h("p.hint", {}, hint.filter(Boolean).join(" ")),
  );
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function remap(table, player, event) {
  const isTaken = /^(Tab|Escape|Enter| |Shift|Control|Alt|Meta|CapsLock|Dead|F\d)/.test(event.key);
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;

  event.preventDefault();
  giveKey(table, player, keyPressed(event));
}
