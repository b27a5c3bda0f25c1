/** A table before its deal: the invitation, the players and the rules. */

import { backend } from "../client/backend.js";
import { isAway, isHost, isMissed, isOwner, mayChange, staying } from "../client/table.js";
import { button, toggle } from "../ui/controls.js";
import { notify, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { logo } from "../ui/logo.js";
import { peopleOf } from "../ui/players.js";
import { qrCode } from "../ui/qr.js";
import { playingApart } from "./apart.js";
import { bigTableAdvice, likelyLength, rulesButton, shortGameButton } from "./choices.js";
import { corner } from "./corner.js";
import { deckButton } from "./deck-picker.js";
import { playMark } from "./pictures.js";
import { seats, standing } from "./seats.js";
import { waitingFor } from "./standing.js";

/** @import { JoinedTable } from "../client/table.js" */

/** @type {Map<string, Promise<string[]>>} By link, since the lobby is drawn again and again. */
const qrCodes = new Map();

/** @param {JoinedTable} table */
export function lobby(table) {
  const { setup } = table;
  const isTooFew = setup.players.length < 2;
  const deal = () => table.send({ type: "host", do: "deal" });

  const game = h(
    ".stack.next-game",
    {},
    h(
      ".chosen",
      {},
      deckButton(table),
      h(".small-pictures", {}, shortGameButton(table), rulesButton(table)),
    ),
    likelyLength(table),
    bigTableAdvice(table),
    isHost(table)
      ? button("deal", "Deal", deal, { look: "primary.huge", icon: playMark(), disabled: isTooFew })
      : h("p.waiting", {}, waitingFor(table, "deal")),
    isOwner(table) && isTooFew && h("p", {}, "Wait for a friend, or add a bot."),
    dealWithoutAbsent(table),
  );

  return h(
    ".front.lobby",
    {},
    h(".stack.top", {}, logo(), standing(table)),
    h(".panel.stack", {}, invitation(table)),
    h(".panel.stack.seated", {}, seats(table), lock(table)),
    game,
    h(".corner.left", {}, leaveLink(table, "Leave")),
    corner(table),
  );
}

/**
 * It gives up this device's seats if others are playing. A game on one device is kept.
 * @param {JoinedTable} table
 * @param {string} words
 * @param {() => void} [beforehand] What to do for those who stay.
 */
export function leaveLink(table, words, beforehand) {
  /** @param {Event} event */
  const onclick = (event) => {
    if (!isMissed(table)) return;

    event.preventDefault();
    beforehand?.();
    table.leave();
  };

  return h("a.button.quiet", { id: "leave", href: backend.addressOf(), onclick }, words);
}

export function openStillLeaving() {
  openDialog("Leaving…", () => [
    h("p", {}, "The table has not heard yet. If you go now, it keeps your seat."),
    h("a.button.plain", { href: backend.addressOf() }, "Go anyway"),
  ]);
}

/**
 * A player who has gone keeps their seat, in case they come back, until the host says otherwise.
 * @param {JoinedTable} table
 */
export function dealWithoutAbsent(table) {
  const players = staying(table.setup);
  const absent = players.filter((player) => isAway(table.setup, player));
  const going = absent.filter((player) => mayChange(table, player));
  const kept = absent.filter((player) => !going.includes(player));
  if (!isHost(table) || !absent.length || players.length - going.length < 2) return false;

  const deal = () => {
    for (const { id } of going) table.send({ type: "unseat", id, may_return: true });
    for (const { id } of kept) table.send({ type: "sit", id, bot: 2 });
    table.send({ type: "host", do: "deal" });
  };

  const how = [
    going.length && `without ${peopleOf(going)}`,
    kept.length && `with a bot for ${peopleOf(kept)}`,
  ];
  return button("deal-without", `Deal ${how.filter(Boolean).join(", ")}`, deal, { icon: "📴" });
}

/** @param {JoinedTable} table */
export function invitation(table) {
  const { code, invitation, setup } = table;

  if (backend.alone) return [h("h2", {}, "Invite friends"), ...playingApart(backend.alone.friends)];

  if (!invitation) {
    return [
      h("h2", {}, "Invite friends"),
      h(
        "p",
        {},
        "Only this computer can reach Snap now. To let in phones on your Wi-Fi, stop Snap and start it again like this:",
      ),
      h("code", {}, "playsnap --lan"),
      h("p.hint", {}, "This table will still be here."),
    ];
  }

  const link = h("p.link", {}, invitation);

  const copy = async () => {
    await navigator.clipboard.writeText(invitation);
    notify("The link is copied.");
  };

  return [
    h("h2", {}, setup.locked ? "This table is locked" : "Scan to join"),
    h(
      ".invitation",
      {},
      qrCodeOf(invitation),
      h(
        ".stack",
        {},
        h("p.code", {}, `${code.slice(0, 3)} ${code.slice(3)}`),
        link,
        isSecureContext && button("copy-link", "Copy the link", copy),
      ),
    ),
  ];
}

/** @param {string} link */
function qrCodeOf(link) {
  const square = h(".square");
  const rows = qrCodes.get(link) ?? backend.qrCode(link);

  qrCodes.set(link, rows);
  rows.then(
    (rows) => square.append(qrCode(rows)),
    () => qrCodes.delete(link),
  );
  return square;
}

/** @param {JoinedTable} table */
function lock(table) {
  return (
    isOwner(table) &&
    table.invitation &&
    toggle({
      id: "lock",
      title: "Lock the table",
      hint: "Nobody new can come in, and only you can add a player.",
      checked: table.setup.locked,
      choose: (locked) => table.send({ type: "configure", locked }),
    })
  );
}

/** @param {JoinedTable} table */
export function openPlayers(table) {
  openDialog("Players", () => [table.door.list(), seats(table), invitation(table), lock(table)]);
}
