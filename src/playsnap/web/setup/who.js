/** The first screen's picture of who is playing, and the sheet behind it. */

import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { avatar, namesOf } from "../ui/players.js";
import { bigTableAdvice } from "./choices.js";
import { characters, followsLadder, opponentIn } from "./opponents.js";
import { bigPicture } from "./pictures.js";
import { seats } from "./seats.js";

/** @import { PlannedTable } from "./plan.js" */

const MOST_NAMED = 3;

/** @param {PlannedTable} planned */
export function whoButton(planned) {
  const { players } = planned.setup;
  const across = players.length > MOST_NAMED ? Math.ceil(players.length / 2) : players.length;

  const picture = h(
    "span.line-up",
    { "--across": across || 1, "--down": players.length > MOST_NAMED ? 2 : 1 },
    players.map(avatar),
  );

  const names = players.length > MOST_NAMED ? `${players.length} players` : namesOf(players);
  const words = [h("span.unseen", {}, "Who’s playing? "), names || "Nobody yet"];

  return bigPicture("who", picture, words, () => openWho(planned));
}

/** @param {PlannedTable} planned */
function openWho(planned) {
  openDialog("Who’s playing?", (dialog) => [
    seats(planned, { titled: false }),
    ...opponent(planned),
    bigTableAdvice(planned, "who"),
    h(
      ".row.foot",
      {},
      button("who-done", "Ready", () => dialog.close(), { look: "primary" }),
    ),
  ]);
}

/** @param {PlannedTable} planned */
function opponent(planned) {
  const { setup } = planned;
  const player = opponentIn(setup);
  if (!player) return [];

  /** @param {number} bot */
  const choose = (bot) => planned.send({ type: "sit", id: player.id, bot, name: "" });

  return [
    characters("Opponent", setup, player, choose),
    toggle({
      id: "ladder",
      title: "Pick for me",
      hint: "Snap picks the opponent from how the last games went.",
      checked: followsLadder(setup),
      choose: (wanted) => (wanted ? planned.followLadder(player) : choose(player.bot)),
    }),
  ];
}
