/** After a game: who won, the series so far, and how everyone did. */

import { backend } from "../client/backend.js";
import { prefs } from "../client/prefs.js";
import { isHost } from "../client/table.js";
import { counting, victory, whoPlayed } from "../play/commentary.js";
import { play } from "../play/sound.js";
import { dealWithoutAbsent, leaveLink, openPlayers } from "../setup/lobby.js";
import { standing } from "../setup/seats.js";
import { waitingFor, whoWaits } from "../setup/standing.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/dialog.js";
import { byId, emoji, fill, h } from "../ui/dom.js";
import { avatar, labelOf, seconds } from "../ui/players.js";
import { chart } from "./chart.js";

/** @import { JoinedTable } from "../client/table.js" */
/** @import { Host, Player, Score, View } from "../client/types.js" */

const CONFETTI = 36;
/** A last, late press of Snap must not land on Play again. */
const DEAF_MS = 1200;
const COLUMNS = ["Player", "Wins", "Cards", "Snaps", "False snaps", "Best", "Typical"];

export class Results {
  /** @type {Score[]} */
  #scores = [];
  #page = h(".front.results", { tabindex: -1 });
  #table;
  #view;

  /**
   * @param {JoinedTable} table
   * @param {View} view
   */
  constructor(table, view) {
    this.#table = table;
    this.#view = view;

    this.draw();
    fill(byId("screen"), this.#page, confetti());
    this.#page.focus({ preventScroll: true });
    this.#ignoreLatePresses();
    scrollTo(0, 0);
    play("win");
    this.fetchScores();
  }

  draw() {
    const table = this.#table;
    const view = this.#view;
    const players = whoPlayed(view, table.setup);
    const waiting = whoWaits(table);
    const order = (/** @type {Host["do"]} */ deed) => () => table.send({ type: "host", do: deed });

    const winners = h(
      "header.winners",
      {},
      emoji("👑"),
      h(".row", {}, ...view.winners.map((seat) => avatar(players[seat]))),
      h("h1", {}, victory(view, players)),
      view.why && h("p", {}, counting(view)),
    );

    const actions = h(
      ".stack.actions",
      {},
      standing(table),
      waiting && h("p", {}, waiting),
      isHost(table)
        ? button("play-again", "Play again", order("deal"), { look: "primary.huge", icon: "🃏" })
        : h("p.waiting", {}, waitingFor(table, "deal again")),
      dealWithoutAbsent(table),
      h(
        ".row",
        {},
        isHost(table) && button("lobby", "Change the rules", order("lobby")),
        button("players", "Players", () => openPlayers(table), { icon: "🙂" }),
      ),
      h(
        ".row",
        {},
        button("record", "Download the record", () => this.#download(), { look: "quiet" }),
        leaveLink(table, "Leave"),
      ),
    );

    const scores = this.#scores.length > 0 && [
      h("h2", {}, "How everyone did"),
      scoreboard(players, this.#scores),
      h("h2", {}, "Cards held"),
      chart(players, this.#scores),
    ];

    fill(this.#page, h(".stack", {}, winners, actions), scores && h(".panel.stack", {}, scores));
  }

  async #ignoreLatePresses() {
    await this.#page.animate({ pointerEvents: ["none", "none"] }, DEAF_MS).finished;

    // A switch cannot move the focus.
    if (prefs.oneSwitch) this.#page.querySelector("button")?.focus({ preventScroll: true });
  }

  /** They change when a slower hand in the last race is timed. */
  async fetchScores() {
    try {
      this.#scores = await backend.scores(this.#table.code);
      if (this.#page.isConnected) this.draw();
    } catch (error) {
      // The next game may be dealt before the scores come.
      if (this.#page.isConnected) complain(error);
    }
  }

  async #download() {
    const record = await backend.record(this.#table.code);
    const download = `snap-${new Date().toISOString().slice(0, 10)}.json`;

    h("a", { href: URL.createObjectURL(record), download }).click();
  }
}

/**
 * @param {Player[]} players
 * @param {Score[]} scores
 */
function scoreboard(players, scores) {
  const cards = scores.map(({ held }) => held.at(-1) ?? 0);
  const places = [...scores.keys()].sort((one, other) => cards[other] - cards[one]);

  const rows = places.map((seat) => {
    const { snaps, false_snaps, best_ms, typical_ms } = scores[seat];
    const player = players[seat];
    const times = [best_ms, typical_ms].map((ms) => (ms === null ? "–" : seconds(ms)));
    const cells = [player.wins, cards[seat], snaps, false_snaps, ...times];

    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h(".who", {}, avatar(player), h("bdi", {}, labelOf(player)))),
      cells.map((cell) => h("td", {}, cell)),
    );
  });

  const headings = COLUMNS.map((name) => h("th", { scope: "col" }, name));
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, piece) =>
    h("i", { "--across": piece / CONFETTI, "--luck": Math.random() }),
  );

  return h(".confetti", {}, pieces);
}
