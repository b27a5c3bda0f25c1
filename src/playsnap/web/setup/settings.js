/** What each device chooses for itself. */

import { prefs, remember } from "../client/prefs.js";
import { isHost } from "../client/table.js";
import { keyName } from "../input/keys.js";
import { face, usesPictures } from "../ui/cards.js";
import { choice, toggle } from "../ui/controls.js";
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
    const people = table.setup.players.filter((p) => p.device === table.device && !p.bot);

    return [
      choice({
        id: "cards",
        title: "Cards",
        look: "decks",
        value: usesPictures(),
        choose: (pictures) => remember({ pictures, littleTable: "" }),
        options: [
          { value: false, label: [face("3H", false), "Numbers"] },
          { value: true, label: [face("3H", true), "Pictures"] },
        ],
      }),
      setting("sound", "Sound", "Tunes for flips, snaps and wins."),
      setting("spoken", "Spoken cards", "Each card is said aloud as it turns over."),
      setting("oneSwitch", "One switch", "Cards flip by themselves, and any key or tap snaps."),
      isHost(table) && pace(table, { all: true }),
      keys(people),
      voiceSettings(people.length === 1),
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

/** @param {Player[]} people */
function keys(people) {
  const hint =
    people.length > 1
      ? "To change a key, choose it and press the new one. Enter flips, and Escape pauses."
      : "Space snaps too. Enter flips, 1 to 8 pick a pile or an animal, 0 is the pool, and Escape pauses.";

  const buttons = people.map((player, place) =>
    h(
      "button.button.plain.key",
      { id: `key-${place}`, onkeydown: (event) => remap(place, event) },
      avatar(player),
      h("bdi", {}, player.name),
      h("kbd", {}, keyName(prefs.keys[place])),
    ),
  );

  return h("fieldset", {}, h("legend", {}, "Keys"), h(".row", {}, buttons), h("p.hint", {}, hint));
}

/**
 * A key that someone else has is swapped with theirs, so no two people ever share one.
 * @param {number} place
 * @param {KeyboardEvent} event
 */
function remap(place, event) {
  if (/^(Tab|Escape|Enter|Space|Shift|Control|Alt|Meta|F\d)/.test(event.code)) return;

  event.preventDefault();
  const keys = prefs.keys.map((key) => (key === event.code ? prefs.keys[place] : key));
  keys[place] = event.code;
  remember({ keys });
}
