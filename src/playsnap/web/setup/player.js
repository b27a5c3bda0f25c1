/** The sheets that seat, change or remove one player. */

import { catalogue } from "../client/backend.js";
import { prefs, remember } from "../client/prefs.js";
import { dealtIn, freeAnimals, isOwner, playersAt } from "../client/table.js";
import { button, choice, form, submit, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { avatar, peopleOf, seconds, titled } from "../ui/players.js";
import { characterOf, characters } from "./opponents.js";
import { whyNoSeat } from "./standing.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player, Sit } from "../client/types.js" */

const HANDICAPS_MS = [0, 150, 300, 500, 1000, 1500, 2000, 3000];
const BOT_ICONS = ["😴", "🎈", "🎯", "⚡"];
const CHANGEABLE = /** @type {const} */ (["name", "animal", "bot", "handicap_ms", "auto_flip"]);

/**
 * Nothing is sent until Done or Enter.
 * @param {Table} table
 * @param {Player} player
 * @param {(player: Player) => void} onRemoved Told of a removal that a `sit` would undo.
 */
export function openPlayer(table, player, onRemoved) {
  const draft = { ...player };
  const isGuest = Boolean(player.device) && player.device !== table.device;

  /** @param {Partial<Player>} changes */
  const change = (changes) => {
    Object.assign(draft, changes);
    dialog.redraw();
  };

  const save = () => {
    const changes = changesTo(player, draft);
    if (Object.keys(changes).length) table.send({ type: "sit", id: player.id, ...changes });
    dialog.close();
  };

  const remove = () => {
    const loss = lossTo(table, player);
    const unseat = () => {
      table.send({ type: "unseat", id: player.id });
      dialog.close();
    };

    if (loss) return ask(`Remove ${peopleOf([player])}?`, loss, "Remove", unseat);
    onRemoved(player);
    unseat();
  };

  const handOver = () =>
    ask(`Make ${peopleOf([player])} the host?`, "Only they can give it back.", "Hand over", () => {
      table.send({ type: "configure", owner: player.device });
      save();
    });

  const addBeside = () => {
    table.send({ type: "sit", device: player.device });
    save();
  };

  const draw = () => [
    form(
      "player",
      save,
      identity(table, draft, change, player.animal),
      (isOwner(table) || player.bot > 0) && playedBy(table, draft, change),
      isOwner(table) &&
        draft.bot > 0 &&
        characters("Or a character", table.setup, draft, (bot) => change({ bot })),
      isOwner(table) && handicap(draft, change),
      !draft.bot &&
        toggle({
          id: "auto-flip",
          title: "Flip for me",
          hint: "The table turns the cards over.",
          checked: draft.auto_flip,
          choose: (auto_flip) => change({ auto_flip }),
        }),
      isGuest &&
        !whyNoSeat(table) &&
        button("add-beside", "Add a person at their device", addBeside, { icon: "🙂" }),
      h(
        ".row.foot",
        {},
        isGuest && button("hand-over", "Make host", handOver, { icon: "👑", look: "tool" }),
        button("remove", "Remove from the table", remove, { icon: "🚪", look: "tool" }),
        submit("done", "Done"),
      ),
    ),
  ];

  const dialog = openDialog("Player", draw, { follows: false });
}

/**
 * All that a stand-in may do about someone else's player.
 * @param {Table} table
 * @param {Player} player One who is away.
 */
export function offerBot(table, player) {
  const sit = () => table.send({ type: "sit", id: player.id, bot: 2 });
  ask(
    `${peopleOf([player])} is away`,
    "They can take over when they are back.",
    "Let a bot play",
    sit,
  );
}

/**
 * Only what was changed, so that nothing changed meanwhile on another device is put back.
 * @param {Player} player
 * @param {Player} draft
 * @returns {Omit<Sit, "type">}
 */
export function changesTo(player, draft) {
  // The table itself moves a name that was never chosen along with the animal.
  const isUnnamed = [player, draft].every(({ name, animal }) => name === titled(animal));
  const changed = CHANGEABLE.filter((key) => draft[key] !== player[key]);

  return Object.fromEntries(
    changed.filter((key) => key !== "name" || !isUnnamed).map((key) => [key, draft[key]]),
  );
}

/**
 * What removing a player costs that seating them again would not put right.
 * @param {Table} table
 * @param {Player} player
 */
function lossTo({ setup, device }, player) {
  const isGuest = Boolean(player.device) && player.device !== device;
  const isLast = playersAt(setup, player.device).length === 1;

  const losses = [
    dealtIn(setup).some(({ id }) => id === player.id) && "A bot plays any cards that they hold.",
    player.wins > 0 && "Their wins are lost.",
    isGuest && (isLast ? "They stay out until you let them back in." : "They can sit down again."),
  ];
  return losses.filter(Boolean).join(" ");
}

/**
 * @param {string} question
 * @param {string} warning
 * @param {string} yes
 * @param {() => void} act
 */
function ask(question, warning, yes, act) {
  const agree = () => {
    dialog.close();
    act();
  };

  const dialog = openDialog(question, () => [
    h("p", {}, warning),
    h(
      ".row",
      {},
      button("no", "Go back", () => dialog.close(), { look: "primary", autofocus: true }),
      button("yes", yes, agree),
    ),
  ]);
}

/**
 * @param {Table} table
 * @param {Player} draft
 * @param {(changes: Partial<Player>) => void} change
 */
function playedBy(table, draft, change) {
  const players = ["A person", ...catalogue.bots.map((name) => `${name} bot`)];

  return choice({
    id: "played-by",
    title: "Played by",
    look: "pictures.fives",
    value: draft.bot,
    choose: (bot) => change({ bot }),
    options: players.map((words, value) => ({
      value,
      label: [emoji(BOT_ICONS[value - 1] ?? "🙂"), words],
      disabled: value > 0 && !isOwner(table),
    })),
  });
}

/**
 * @param {Player} draft
 * @param {(changes: Partial<Player>) => void} change
 */
function handicap(draft, change) {
  return choice({
    id: "handicap",
    title: "Handicap",
    look: "fours",
    hint: "This is added to each of their times, to give slower players a chance.",
    value: draft.handicap_ms,
    choose: (handicap_ms) => change({ handicap_ms }),
    options: HANDICAPS_MS.map((ms) => ({ value: ms, label: ms ? `+${seconds(ms)}` : "None" })),
  });
}

/**
 * Asks a guest who they are, with the answers filled in already.
 * @param {Table & { code?: string }} table One with a seat for them.
 */
export function offerSeat(table) {
  const free = freeAnimals(table.setup);
  const animal = free.find((animal) => animal === prefs.guest.animal) ?? free[0];
  const draft = { animal, name: prefs.guest.name ?? titled(animal) };

  /** @param {Partial<Player>} changes */
  const change = (changes) => {
    Object.assign(draft, changes);
    dialog.redraw();
  };

  const join = () => {
    const name = draft.name === titled(draft.animal) ? "" : draft.name;
    remember({ guest: { animal: draft.animal, name: name || undefined }, watchedTable: "" });
    table.send({ type: "sit", ...draft, name, auto_flip: prefs.oneSwitch });
    dialog.close();
  };

  const watch = () => {
    remember({ watchedTable: table.code });
    dialog.close();
  };

  const draw = () => [
    form(
      "guest",
      join,
      identity(table, draft, change, animal),
      table.setup.dealt > 0 && h("p", {}, "A game is under way. You will be in the next one."),
      h(
        ".row",
        {},
        submit("sit", "Join", { autofocus: true }),
        button("watch", "Just watch", watch, { icon: "📺" }),
      ),
    ),
  ];

  const dialog = openDialog("Come and play!", draw, { follows: false, closable: false });
}

/**
 * @param {Table} table
 * @param {{ name: string, animal: string, bot?: number }} draft
 * @param {(changes: Partial<Player>) => void} change
 * @param {string} own The animal that the player has now.
 */
function identity(table, draft, change, own) {
  const free = [own, ...freeAnimals(table.setup)];

  const animals = choice({
    id: "animal",
    title: "Animal",
    look: "animals",
    value: draft.animal,
    choose: (animal) =>
      change({ animal, name: draft.name === titled(draft.animal) ? titled(animal) : draft.name }),
    options: Object.keys(catalogue.animals).map((animal) => ({
      value: animal,
      label: [avatar({ animal }), h("span.unseen", {}, animal)],
      disabled: !free.includes(animal),
    })),
  });

  const words = `Name, up to ${catalogue.longest_name} letters`;
  const name = h("label.field", {}, words, nameField("name", draft));

  // A character brings its own animal.
  return characterOf(draft.bot ?? 0) ? [name] : [name, animals];
}

/**
 * @param {string} id
 * @param {{ name: string }} draft It takes what is typed.
 */
export function nameField(id, draft) {
  return h("input", {
    id,
    value: draft.name,
    dir: "auto",
    autocomplete: "off",
    maxlength: 200,
    oninput: ({ target }) => {
      // Firefox before 125 cannot count letters. There, the table refuses a name that is too long.
      const letters = "Segmenter" in Intl ? [...new Intl.Segmenter().segment(target.value)] : [];
      const oneTooMany = letters[catalogue.longest_name];

      if (oneTooMany) target.value = target.value.slice(0, oneTooMany.index);
      draft.name = target.value;
    },
  });
}
