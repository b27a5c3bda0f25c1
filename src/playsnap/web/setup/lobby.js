/** A table before its deal: the invitation, the players and the rules. */

import { backend } from "../client/backend.js";
import { isHost, staying } from "../client/table.js";
import { button, toggle } from "../ui/controls.js";
import { notify, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { logo } from "../ui/logo.js";
import { nameOf, namesOf } from "../ui/players.js";
import { choices } from "./choices.js";
import { openHelp } from "./help.js";
import { openJoin } from "./join.js";
import { seats } from "./seats.js";
import { openSettings } from "./settings.js";

/** @import { JoinedTable, Table } from "../client/table.js" */

/** @param {JoinedTable} table */
export function lobby(table) {
  const { players, rules } = table.setup;
  const deal = () => table.send({ type: "host", do: "deal" });

  const actions = h(
    ".stack.actions",
    {},
    isHost(table)
      ? button("deal", "Deal", deal, { look: "primary.huge", disabled: players.length < 2 })
      : h("p.waiting", {}, waitingFor(table, "deal")),
    isHost(table) && players.length < 2 && h("p", {}, "Wait for a friend, or add a bot."),
    dealWithoutAbsent(table),
    h(".panel.stack", {}, invitation(table)),
    h(
      ".row",
      {},
      button("help", "How to play", () => openHelp(rules), { look: "quiet" }),
      button("settings", "Settings", () => openSettings(table), { look: "quiet" }),
      h("a.button.quiet", { href: backend.addressOf() }, "Leave"),
    ),
  );

  return h(".front.lobby", {}, h(".stack", {}, logo(), actions), choices(table));
}

/**
 * @param {Table} table
 * @param {string} deed
 */
export function waitingFor({ setup }, deed) {
  const host = setup.players.find((player) => player.device === setup.host);
  return `Waiting for ${host ? nameOf(host) : "the host"} to ${deed}.`;
}

/**
 * A player who has gone keeps their seat, in case they come back, until the host says otherwise.
 * @param {JoinedTable} table
 */
export function dealWithoutAbsent(table) {
  const players = staying(table.setup);
  const absent = players.filter(({ bot, device }) => !bot && !table.setup.present.includes(device));
  if (!isHost(table) || !absent.length || players.length - absent.length < 2) return false;

  const deal = () => {
    for (const { id } of absent) table.send({ type: "unseat", id, may_return: true });
    table.send({ type: "host", do: "deal" });
  };

  return button("deal-without", `Deal without ${namesOf(absent)}`, deal, { icon: "📴" });
}

/** @param {JoinedTable} table */
export function invitation(table) {
  const { code, invitation, setup } = table;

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
      h("img", { src: backend.qrCode(code), alt: "A QR code of the link" }),
      h(
        ".stack",
        {},
        h("p.code", {}, `${code.slice(0, 3)} ${code.slice(3)}`),
        link,
        isSecureContext && button("copy-link", "Copy the link", copy),
      ),
    ),
    isHost(table) &&
      toggle({
        id: "lock",
        title: "Lock the table",
        hint: "Nobody new can join or watch.",
        checked: setup.locked,
        choose: (locked) => table.send({ type: "configure", locked }),
      }),
  ];
}

/** @param {JoinedTable} table */
export function openPlayers(table) {
  openDialog("Players", () => [seats(table), invitation(table)]);
}

/**
 * The end of the road: a table that does not exist, is locked, or is open in another tab.
 * @param {string} reason
 */
export function turnedAway(reason) {
  return h(
    ".front.alone",
    {},
    logo(),
    h(
      ".panel.stack",
      {},
      h("p", { role: "alert" }, reason),
      h(
        ".row",
        {},
        button("retry", "Try again", () => location.reload(), { look: "primary" }),
        button("type-code", "Type a code", openJoin),
      ),
      h("a.button.quiet", { href: backend.addressOf() }, "Back to the start"),
    ),
  );
}
