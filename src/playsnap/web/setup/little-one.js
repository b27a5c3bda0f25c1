/** The game for a little one and a grown-up, at one device or far apart. */

import { backend, catalogue } from "../client/backend.js";
import { prefs, remember } from "../client/prefs.js";
import { choice, form, submit } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h, set } from "../ui/dom.js";
import { avatar, titled } from "../ui/players.js";
import { playingApart } from "./apart.js";
import { nameField } from "./player.js";

/** @import { JoinedTable } from "../client/table.js" */
/** @import { Setup } from "../client/types.js" */

/** @typedef {"" | "child" | "grown-up"} Away Who is at another device. */

const ROLES = ["child", "grown-up"];

/** @param {(away: Away) => void} start */
export function openLittleOne(start) {
  const usual = catalogue.little_ones_plan.players.map(({ name }) => name);
  const pair = littleOnesPlan().players.map(({ animal, name }, place) => {
    return { animal, name: name === usual[place] ? "" : name };
  });

  let away = /** @type {Away} */ (prefs.littleAway);

  /** @param {Away} who */
  const choose = (who) => {
    away = who;
    dialog.redraw();
  };

  const go = () => {
    if (away && alone) return;

    const littleOnes = pair.map((each, at) => ({ ...each, name: each.name.trim() || usual[at] }));

    remember({ littleOnes });
    dialog.close();
    start(away);
  };

  const { alone } = backend;

  const draw = () => [
    form(
      "little-one",
      go,
      h(".halves", {}, player(pair, 0), player(pair, 1)),
      choice({
        id: "where",
        title: "Here, or far away?",
        look: "places",
        value: Boolean(away),
        choose: (isFar) => choose(isFar ? "grown-up" : ""),
        options: [
          { value: false, label: [emoji("🛋️"), "Here"] },
          { value: true, label: [emoji("🌍"), "Far away"] },
        ],
      }),
      away && alone
        ? playingApart(alone.friends)
        : [away && otherEnd(pair, away, choose), ...ending(away)],
    ),
  ];

  const dialog = openDialog("With a little one", draw, { follows: false });
}

/**
 * @param {{ animal: string }[]} pair
 * @param {Away} away
 * @param {(away: Away) => void} choose
 */
function otherEnd([child, grownUp], away, choose) {
  return choice({
    id: "away",
    title: "Who is at the other end?",
    value: away,
    choose,
    options: [
      { value: "child", label: [avatar(child), "The little one"] },
      { value: "grown-up", label: [avatar(grownUp), "The grown-up"] },
    ],
  });
}

/** @param {Away} away */
function ending(away) {
  return [
    h("p.hint", {}, "A few picture cards turn by themselves, and the grown-up is slowed down."),
    h(".row.foot", {}, submit("little-go", away ? "Invite" : "Deal")),
  ];
}

/**
 * @param {{ animal: string, name: string }[]} pair
 * @param {number} place
 */
function player(pair, place) {
  const draft = pair[place];
  const whose = place ? "Grown-up" : "Little one";

  /** @param {{ currentTarget: HTMLElement }} event */
  const nextAnimal = ({ currentTarget }) => {
    const free = Object.keys(catalogue.animals).filter((each) => each !== pair[1 - place].animal);

    draft.animal = free[(free.indexOf(draft.animal) + 1) % free.length];
    currentTarget.replaceChildren(avatar(draft));
  };

  const label = `${whose}’s animal`;
  const name = nameField(`little-${place}`, draft);
  set(name, { placeholder: "Name", "aria-label": `${whose}’s name` });

  return h(
    ".stack.little",
    {},
    h("button", { type: "button", "aria-label": label, onclick: nextAnimal }, avatar(draft)),
    h("label.field", {}, whose, name),
  );
}

/**
 * @param {string} [away] That player is left out, to join from their own device.
 * @returns {Setup}
 */
export function littleOnesPlan(away = "") {
  const plan = catalogue.little_ones_plan;
  const players = plan.players
    .map((player, place) => ({ ...player, ...prefs.littleOnes[place] }))
    .filter((_, place) => ROLES[place] !== away);

  return { ...plan, ...prefs.littleChoices, players };
}

/**
 * Does for a little one's table what only the device that made it can.
 * @param {JoinedTable} table
 */
export function lookAfterLittleOne(table) {
  if (prefs.littleTable !== table.code) return;

  if (prefs.littleAway) welcome(table);
  else rememberPair(table.setup);
}

/**
 * Whoever joins gets the part that was left for them, once, so the host can still change it.
 * @param {JoinedTable} table
 */
function welcome({ setup, device, send }) {
  if (setup.owner !== device) return;

  const part = littleOnesPlan().players[ROLES.indexOf(prefs.littleAway)];
  const guests = setup.players.filter((each) => each.device && each.device !== device && !each.bot);

  for (const guest of guests.filter(({ id, leaving }) => id > prefs.littleWelcomed && !leaving)) {
    const isUnnamed = guest === guests[0] && guest.name === titled(guest.animal);
    const { handicap_ms, auto_flip, name } = part;

    send({ type: "sit", id: guest.id, handicap_ms, auto_flip, ...(isUnnamed && { name }) });
    remember({ littleWelcomed: guest.id });
  }
}

/**
 * Keeps the names and animals that the pair have changed to, for their next game.
 * @param {Setup} setup
 */
function rememberPair({ players }) {
  const littleOnes = littleOnesPlan().players.map((last) => {
    const { animal, name } = players.find(({ id, bot }) => id === last.id && !bot) ?? last;
    return { animal, name };
  });

  if (JSON.stringify(littleOnes) !== JSON.stringify(prefs.littleOnes)) remember({ littleOnes });
}
