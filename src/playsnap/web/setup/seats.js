/** Who is at a table: a tile for each player, those who watch, and where this device stands. */

import { catalogue } from "../client/backend.js";
import {
  isAway,
  isHost,
  isOwner,
  latecomers,
  mayChange,
  playersAt,
  staying,
} from "../client/table.js";
import { button } from "../ui/controls.js";
import { emoji, h } from "../ui/dom.js";
import { avatar, counted, peopleOf, seconds } from "../ui/players.js";
import { anotherBot } from "./opponents.js";
import { sitFor } from "./plan.js";
import { offerBot, offerSeat, openPlayer } from "./player.js";
import { standingOf, whoIsSlow, whyNoSeat } from "./standing.js";

/** @import { Table } from "../client/table.js" */
/** @import { Player } from "../client/types.js" */

/** @type {WeakMap<Table, Player>} The last player to be removed here, who can be put back. */
const lastRemoved = new WeakMap();

/**
 * @param {Table} table
 * @param {{ titled?: boolean }} [options]
 */
export function seats(table, { titled = true } = {}) {
  const isMember = isOwner(table) || playersAt(table.setup, table.device).length > 0;
  const addPerson = () => (isMember ? table.send({ type: "sit" }) : offerSeat(table));

  const addBot = () => table.send({ type: "sit", bot: anotherBot(table.setup) });

  const adders = [
    button("add-person", "Add a person", addPerson, { icon: "🙂" }),
    isOwner(table) && button("add-bot", "Add a bot", addBot, { icon: "🤖" }),
  ];

  return h(
    "section.stack",
    {},
    titled && h("h2", {}, "Who’s playing?"),
    h(".tiles", {}, ...staying(table.setup).map((player) => tile(table, player))),
    !whyNoSeat(table) && [putBack(table), h(".row", {}, adders)],
    isOwner(table) && onlookers(table),
  );
}

/**
 * Why this device is not playing, and the way in.
 * @param {Table} table
 * @param {string} place It can show in the game and in its menu at once.
 */
export function standing(table, place = "screen") {
  const { icon = "", words, offer } = standingOf(table) ?? {};

  const takeBack = () => {
    for (const { id, stood_in } of playersAt(table.setup, table.device)) {
      if (stood_in) table.send({ type: "sit", id, bot: 0 });
    }
  };

  const look = "primary";
  return (
    words &&
    h(
      ".standing",
      {},
      h("p", { role: "status" }, emoji(icon), " ", words),
      offer === "seat" && button(`${place}-sit`, "Take a seat", () => offerSeat(table), { look }),
      offer === "return" && button(`${place}-return`, "Take over", takeBack, { look }),
    )
  );
}

/**
 * Who is holding the cards up, and the host's way round them.
 * @param {Table} table
 */
export function holdUp(table) {
  const words = whoIsSlow(table.setup);
  const hurry = () => table.send({ type: "host", do: "hurry" });

  return (
    words &&
    h(
      ".standing.hold-up",
      {},
      h("p", { role: "status" }, emoji("🐌"), " ", words),
      isHost(table) && button("hurry", "Don’t wait", hurry, { look: "primary" }),
    )
  );
}

/**
 * @param {Table} table
 * @param {Player} player
 */
function tile(table, player) {
  const { setup, device } = table;
  const isHere = player.device === device;
  const isFree = mayChange(table, player);
  const where = isHere ? "Here" : setup.present.includes(player.device) ? "Joined" : "Away";
  const hosts = device && player === playersAt(setup, setup.host)[0];

  const facts = [
    player.bot ? botName(player.bot) : where,
    player.stood_in && "standing in",
    hosts && (setup.host === setup.owner ? "host" : "host for now"),
    player.handicap_ms && `+${seconds(player.handicap_ms)}`,
    player.wins && counted(player.wins, "win"),
    latecomers(setup).includes(player) && "next game",
  ];

  return h(
    "button.tile",
    {
      id: `player-${player.id}`,
      disabled: !isFree && !(isHost(table) && isAway(setup, player)),
      onclick: () =>
        isFree
          ? openPlayer(table, player, () => lastRemoved.set(table, player))
          : offerBot(table, player),
    },
    avatar(player),
    h("bdi", {}, player.name),
    h("span.hint", {}, facts.filter(Boolean).join(" · ")),
  );
}

/** @param {number} bot */
function botName(bot) {
  const level = catalogue.bots[bot - 1];
  return level ? `${level} bot` : "Bot";
}

/** @param {Table} table */
function putBack(table) {
  const player = lastRemoved.get(table);
  if (!player || table.setup.players.some(({ animal }) => animal === player.animal)) return false;

  const { name, animal, auto_flip } = player;
  const sit = () => {
    lastRemoved.delete(table);
    table.send(isOwner(table) ? sitFor(player) : { type: "sit", name, animal, auto_flip });
  };

  return button("put-back", `Put ${peopleOf([player])} back`, sit, { icon: "↩️" });
}

/**
 * For the owner: the devices that watch, in the order in which they came, and those put out.
 * @param {Table} table
 */
function onlookers({ setup: { watchers = [], removed = [] }, send }) {
  const removers = watchers.map((device, place) => {
    const remove = () => send({ type: "configure", remove: device });
    const words = watchers.length > 1 ? `Remove watcher ${place + 1}` : "Remove the watcher";
    return button(`remove-${device}`, words, remove, { icon: "📺" });
  });

  const admitters = removed.map(({ device, names }) => {
    const admit = () => send({ type: "configure", admit: device });
    const who = peopleOf(names.map((name) => ({ name }))) || "a watcher";
    return button(`admit-${device}`, `Let ${who} back in`, admit, { icon: "🚪" });
  });

  return [
    watchers.length > 0 && h("p.hint", {}, `${counted(watchers.length, "device")} watching`),
    watchers.length + removed.length > 0 && h(".onlookers", {}, removers, admitters),
  ];
}
