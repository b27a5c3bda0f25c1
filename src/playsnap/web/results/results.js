/** After a game: who won, what each person can be glad of, and what to play next. */

import { backend } from "../client/backend.js";
import { prefs } from "../client/prefs.js";
import { everyone, noteGame } from "../client/progress.js";
import { isHost, isOwner, seatsHere } from "../client/table.js";
import { counting, whoPlayed } from "../play/commentary.js";
import { play } from "../play/sound.js";
import { dealWithoutAbsent, leaveLink, openPlayers } from "../setup/lobby.js";
import { playMark } from "../setup/pictures.js";
import { standing } from "../setup/seats.js";
import { waitingFor, whoWaits } from "../setup/standing.js";
import { button } from "../ui/controls.js";
import { complain, redrawDialogs } from "../ui/dialog.js";
import { byId, fill, h, refill } from "../ui/dom.js";
import { avatar, nameOf } from "../ui/players.js";
import { bestMoment, challenger, championsOf, endingOf, momentsOf } from "./ending.js";
import { openFigures } from "./figures.js";
import { banner, confetti, heaps, podium } from "./podium.js";
import { practice } from "./practice.js";
import { openShelf } from "./shelf.js";

/** @import { Feats } from "../client/progress.js" */
/** @import { JoinedTable } from "../client/table.js" */
/** @import { Player, Score, View } from "../client/types.js" */
/** @import { Child } from "../ui/dom.js" */

/** A last, late press of Snap must not land on Play again. */
const DEAF_MS = 1200;
const MOST_BANNERS = 3; // any more would push Play again off a phone

export class Results {
  /** @type {Score[]} */
  #scores = [];
  /** @type {Feats[]} */
  #feats = [];
  /** @type {Player[]} Those who played, as they were last seen. */
  #players;

  // These two are drawn only when they change, so that their animations play once.
  #podium = h("div");
  #banners = h(".moments", { "aria-live": "polite" });
  #heaps = h(".panel.stack.standings");
  #actions = h(".stack.actions");
  #practice = h(".review");
  #page = h(".results", { tabindex: -1 });
  #table;
  #view;

  /**
   * @param {JoinedTable} table
   * @param {View} view
   */
  constructor(table, view) {
    this.#table = table;
    this.#view = view;
    this.#players = whoPlayed(view, table.setup);

    const { kind } = endingOf(table, view, this.#players);
    const isCheered = kind === "won" || kind === "champion";

    this.#page.append(
      h(".lead", {}, this.#podium, this.#banners, this.#actions),
      h(".rest", {}, this.#heaps, this.#practice),
    );
    this.draw();
    fill(byId("screen"), table.door.list(), this.#page, isCheered && confetti());
    this.#page.focus({ preventScroll: true });
    this.#ignoreLatePresses();
    scrollTo(0, 0);
    play(isCheered ? "win" : "end");
    this.fetchScores();
  }

  draw() {
    const [table, view, scores] = [this.#table, this.#view, this.#scores];

    // The next opponent takes its seat before the deal, and must not be shown as the last.
    this.#players = whoPlayed(view, table.setup).map((player, seat) =>
      player.bot === this.#players[seat].bot ? player : this.#players[seat],
    );

    const players = this.#players;
    const ending = endingOf(table, view, players);
    const animals = players.map((player) => player.animal);
    const { banners, others } = this.#moments();
    const isShared = seatsHere(table).length > 1;

    refill(this.#podium, [ending, animals], () => [
      podium(ending, players, view.why && counting(view)),
    ]);
    refill(this.#banners, [banners, players.map(nameOf)], () =>
      banners.map((moment) => banner(moment, isShared ? players[moment.seat] : undefined)),
    );
    fill(this.#heaps, heaps(view, players, table.setup.first_to ?? 0, others), this.#lookCloser());
    fill(this.#actions, ...this.#choices());
    fill(this.#practice, practice(table, players, scores));
  }

  /** They change when a slower hand in the last race is timed. */
  async fetchScores() {
    try {
      this.#scores = await backend.scores(this.#table.code);
      this.#feats = noteGame(this.#table, this.#view, this.#scores);
      if (!this.#page.isConnected) return;

      this.draw();
      redrawDialogs();
    } catch (error) {
      // The next game may be dealt before the scores come.
      if (this.#page.isConnected) complain(error);
    }
  }

  /** Feats are shown large, as is the best moment of someone who lost alone at this device. */
  #moments() {
    const here = seatsHere(this.#table);
    const feats = this.#feats.flatMap(momentsOf);
    const hasPlayed = this.#scores.some(({ snaps }) => snaps > 0);

    const best = this.#players
      .flatMap((player, seat) => (hasPlayed && !player.bot ? [seat] : []))
      .filter((seat) => !this.#view.winners.includes(seat) && feats.every((f) => f.seat !== seat))
      .map((seat) => bestMoment(seat, this.#scores));
    const own = best.filter(({ seat }) => here.length === 1 && here[0] === seat);
    const banners = [...feats, ...own].slice(0, MOST_BANNERS);

    return { banners, others: [...feats, ...best].filter((moment) => !banners.includes(moment)) };
  }

  #lookCloser() {
    const figures = () => openFigures(this.#table.code, this.#players, () => this.#scores);

    return h(
      ".row",
      {},
      this.#scores.length > 0 && button("figures", "How everyone did", figures, { icon: "📈" }),
      everyone().length > 0 && button("shelf", "Shelf", () => openShelf(), { icon: "🏆" }),
    );
  }

  /** @returns {(Child | Child[])[]} */
  #choices() {
    const table = this.#table;
    const waiting = whoWaits(table);
    const toLobby = () => table.send({ type: "host", do: "lobby" });

    return [
      standing(table),
      waiting && h("p", {}, waiting),
      isHost(table) ? this.#playAgain() : h("p.waiting", {}, waitingFor(table, "deal again")),
      dealWithoutAbsent(table),
      h(
        ".row",
        {},
        isOwner(table) && button("lobby", "Change the rules", toLobby, { look: "quiet" }),
        button("players", "Players", () => openPlayers(table), { look: "quiet" }),
        leaveLink(table, "Leave"),
      ),
    ];
  }

  #playAgain() {
    const table = this.#table;
    const next = challenger(table, this.#players, this.#scores, this.#feats);
    const isMidSeries = table.setup.first_to && !championsOf(table, this.#players).length;
    const go = { look: "primary.huge", icon: playMark() };

    const deal = () => table.send({ type: "host", do: "deal" });
    if (!next) return [button("play-again", isMidSeries ? "Next game" : "Play again", deal, go)];

    const { rung, last } = next;
    const challenge = () => {
      table.send({ type: "sit", id: last.id, bot: rung.bot });
      deal();
    };

    return [
      button("play-again", "Play again", challenge, go),
      h("p.next", {}, avatar(rung), h("span", {}, h("b", {}, `Next: ${rung.name}. `), rung.manner)),
      button("rematch", `Rematch with ${nameOf(last)}`, deal, { icon: "🔁" }),
    ];
  }

  async #ignoreLatePresses() {
    await this.#page.animate({ pointerEvents: ["none", "none"] }, DEAF_MS).finished;

    // A switch cannot move the focus.
    if (prefs.oneSwitch) this.#page.querySelector("button")?.focus({ preventScroll: true });
  }
}
