/** Who is playing: a tile for each player, and the sheets that seat or change one. */

import { catalogue } from "../client/backend.js";
import { prefs, remember } from "../client/prefs.js";
import { freeAnimals, isHost, staying } from "../client/table.js";
import { button, choice, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { avatar, counted, seconds, titled } from "../ui/players.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player } from "../client/types.js" */

const HANDICAPS_MS = [0, 150, 300, 500, 1000, 1500, 2000, 3000];
const BOT_ICONS = ["😴", "🎈", "🎯", "⚡"];

/** @param {Table} table */
export function seats(table) {
  const players = staying(table.setup);
  const isSeated = players.some((player) => player.device === table.device);

  const addPerson = () =>
    isSeated || isHost(table) ? table.send({ type: "sit" }) : offerSeat(table);
  const adders = [
    button("add-person", "Add a person", addPerson, { icon: "🙂" }),
    isHost(table) &&
      button("add-bot", "Add a bot", () => table.send({ type: "sit", bot: 2 }), { icon: "🤖" }),
  ];

  return h(
    "section.stack",
    {},
    h("h2", {}, "Who’s playing?"),
    h(".tiles", {}, ...players.map((player) => tile(table, player))),
    players.length < catalogue.most_players && h(".row", {}, adders),
  );
}

/**
 * @param {Table} table
 * @param {Player} player
 */
function tile(table, player) {
  const { setup, device } = table;
  const where = setup.present.includes(player.device) ? "Joined" : "Away";

  const facts = [
    player.bot
      ? `${catalogue.bots[player.bot - 1]} bot`
      : player.device === device
        ? "Here"
        : where,
    device && player.device === setup.host && "host",
    player.handicap_ms && `+${seconds(player.handicap_ms)}`,
    player.wins && counted(player.wins, "win"),
    setup.dealt && setup.players.indexOf(player) >= setup.dealt && "next game",
  ];

  return h(
    "button.tile",
    {
      id: `player-${player.id}`,
      disabled: !isHost(table) && player.device !== device,
      onclick: () => edit(table, player),
    },
    avatar(player),
    h("bdi", {}, player.name),
    h("span.hint", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {Table} table
 * @param {Player} player
 */
function edit(table, player) {
  const { id, name, animal, bot, auto_flip } = player;

  /** @type {Partial<Player> & { name: string, animal: string }} A guest may not set the rest. */
  const draft = { id, name, animal, auto_flip };
  let removed = false;

  /** @param {Partial<Player>} changes */
  const change = (changes) => {
    Object.assign(draft, changes);
    dialog.redraw();
  };

  const remove = () => {
    removed = true;
    dialog.close();
  };

  const draw = () => [
    ...identity(table, draft, change, animal),
    (isHost(table) || bot > 0) &&
      choice({
        id: "played-by",
        title: "Played by",
        value: draft.bot ?? bot,
        choose: (bot) => change({ bot }),
        options: ["A person", ...catalogue.bots.map((name) => `${name} bot`)].map(
          (words, value) => ({
            value,
            label: [emoji(BOT_ICONS[value - 1] ?? "🙂"), words],
            disabled: value > 0 && !isHost(table),
          }),
        ),
      }),
    isHost(table) &&
      choice({
        id: "handicap",
        title: "Handicap",
        hint: "This is added to each of their times, to give slower players a chance.",
        value: draft.handicap_ms ?? player.handicap_ms,
        choose: (handicap_ms) => change({ handicap_ms }),
        options: HANDICAPS_MS.map((ms) => ({ value: ms, label: ms ? `+${seconds(ms)}` : "None" })),
      }),
    !(draft.bot ?? bot) &&
      toggle({
        id: "auto-flip",
        title: "Flip for me",
        hint: "The table turns the cards over.",
        checked: Boolean(draft.auto_flip),
        choose: (auto_flip) => change({ auto_flip }),
      }),
    h(
      ".row",
      {},
      button("done", "Done", () => dialog.close(), { look: "primary" }),
      button("remove", "Remove from the table", remove),
    ),
  ];

  const dialog = openDialog("Player", draw, { follows: false });
  dialog.addEventListener("close", () =>
    table.send(removed ? { type: "unseat", id } : { type: "sit", ...draft }),
  );
}

/**
 * Asks a guest who they are, with the answers filled in already.
 * @param {Table} table
 */
export function offerSeat(table) {
  const free = freeAnimals(table.setup);
  const animal = free.find((animal) => animal === prefs.guest.animal) ?? free[0];
  if (!animal || staying(table.setup).length >= catalogue.most_players) return;

  const draft = { animal, name: prefs.guest.name ?? titled(animal) };

  /** @param {Partial<Player>} changes */
  const change = (changes) => {
    Object.assign(draft, changes);
    dialog.redraw();
  };

  const join = () => {
    const name = draft.name === titled(draft.animal) ? "" : draft.name;
    remember({ guest: { animal: draft.animal, name: name || undefined } });
    table.send({ type: "sit", ...draft, name, auto_flip: prefs.oneSwitch });
    dialog.close();
  };

  const draw = () => [
    ...identity(table, draft, change, animal),
    table.setup.dealt > 0 && h("p", {}, "A game is under way. You will be in the next one."),
    h(
      ".row",
      {},
      button("sit", "Join", join, { look: "primary", autofocus: true }),
      button("watch", "Just watch", () => dialog.close(), { icon: "📺" }),
    ),
  ];

  const dialog = openDialog("Come and play!", draw, { follows: false, closable: false });
}

/**
 * @param {Table} table
 * @param {{ name: string, animal: string }} draft
 * @param {(changes: Partial<Player>) => void} change
 * @param {string} own The animal that the player has now.
 */
function identity(table, draft, change, own) {
  const free = [own, ...freeAnimals(table.setup)];

  const name = h("input", {
    id: "name",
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

  return [h("label.field", {}, `Name, up to ${catalogue.longest_name} letters`, name), animals];
}
