/** The sheet that opens over a paused game. A guest can open it without pausing. */

import { isHost, isMissed, isOwner, isRunning, seatsHere } from "../client/table.js";
import { openHelp } from "../setup/help.js";
import { leaveLink, openPlayers } from "../setup/lobby.js";
import { playMark } from "../setup/pictures.js";
import { standing } from "../setup/seats.js";
import { openSettings } from "../setup/settings.js";
import { waitingFor, whoWaits } from "../setup/standing.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { PAUSES } from "./commentary.js";

/** @import { GameState } from "../client/table.js" */

export class Menu {
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #wasPaused = false;
  #state;
  #onClose;
  #gameOver;

  /**
   * @param {GameState} state
   * @param {() => void} onClose
   * @param {AbortSignal} gameOver
   */
  constructor(state, onClose, gameOver) {
    this.#state = state;
    this.#onClose = onClose;
    this.#gameOver = gameOver;
  }

  /** For the host, the menu opens when the table says that it has paused. */
  pause() {
    const { table, view } = this.#state;

    if (isHost(table) && isRunning(view)) table.send({ type: "host", do: "pause" });
    else this.#open();
  }

  /** Opens with a pause, and closes when it ends. */
  follow() {
    const { view } = this.#state;

    if (view.paused) this.#openInTurn();
    else if (this.#wasPaused) this.close();

    this.#wasPaused = Boolean(view.paused);
  }

  #open() {
    if (this.#dialog) return;

    const { view } = this.#state;
    const dialog = openDialog(view.paused ? "Paused" : "Menu", () => this.#draw());
    this.#dialog = dialog;

    dialog.addEventListener("close", () => {
      const byHand = this.#dialog === dialog;

      if (byHand) {
        this.#dialog = undefined;
        this.#resume();
      }

      this.#onClose();
    });
  }

  close() {
    const dialog = this.#dialog;
    this.#dialog = undefined;
    dialog?.close();
  }

  #resume() {
    const { table } = this.#state;

    if (isHost(table)) table.send({ type: "host", do: "resume" });
  }

  /** It must not cover another sheet, such as the one that offers a newcomer a seat. */
  #openInTurn() {
    const other = !this.#dialog && document.querySelector("dialog");

    if (other) other.addEventListener("close", () => this.follow(), { signal: this.#gameOver });
    else this.#open();
  }

  #draw() {
    const { table, view } = this.#state;
    const goOn = () => this.#dialog?.close();
    const count = () => table.send({ type: "host", do: "count" });
    const waiting = whoWaits(table);
    const isReplaced = isMissed(table) && seatsHere(table).length > 0;

    return [
      table.door.list(),
      standing(table, "menu"),
      waiting && h("p", {}, waiting),
      view.paused && view.paused !== "host" && h("p", {}, PAUSES[view.paused]),
      view.paused && !isHost(table)
        ? h("p.waiting", {}, waitingFor(table, "carry on"))
        : button("carry-on", "Carry on", goOn, {
            look: "primary.huge",
            icon: playMark(),
            autofocus: true,
          }),
      h(
        ".menu",
        {},
        button("help", "How to play", () => openHelp(table.setup.rules, table.setup), {
          icon: "💡",
        }),
        button("settings", "Settings", () => openSettings(table), { icon: "⚙️" }),
        button("players", "Players", () => openPlayers(table), { icon: "🙂" }),
        isOwner(table) && button("count", "End now and count", count, { icon: "🏁" }),
      ),
      leaveLink(table, "Leave the table", () => this.#resume()),
      isReplaced && h("p.hint.aside", {}, "If you leave, a bot finishes the game for you."),
    ];
  }
}
