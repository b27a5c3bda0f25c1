/** The sheet that opens over a paused game. A guest can open it without pausing. */

import { openHelp } from "../setup/help.js";
import { invitation, waitingFor } from "../setup/lobby.js";
import { seats } from "../setup/seats.js";
import { openSettings } from "../setup/settings.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { isHost } from "../ui/players.js";
import { PAUSES } from "./commentary.js";

export class Menu {
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #wasPaused = false;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  /** For the host, the menu opens when the table says that it has paused. */
  pause() {
    const { table, isRunning } = this.game;

    if (isHost(table) && isRunning) table.send("host", { do: "pause" });
    else this.open();
  }

  /** @param {import("../client/types.js").View} view */
  follow(view) {
    if (view.paused) this.#openInTurn();
    else if (this.#wasPaused) this.close();

    this.#wasPaused = Boolean(view.paused);
  }

  open() {
    if (this.#dialog) return;

    const { view } = this.game;
    const dialog = openDialog(view.paused ? "Paused" : "Menu", () => this.#draw());
    this.#dialog = dialog;

    dialog.addEventListener("close", () => {
      const byHand = this.#dialog === dialog;

      if (byHand) {
        this.#dialog = undefined;
        this.#resume();
      }

      this.game.element.focus();
    });
  }

  close() {
    const dialog = this.#dialog;
    this.#dialog = undefined;
    dialog?.close();
  }

  #resume() {
    const { table } = this.game;

    if (isHost(table)) table.send("host", { do: "resume" });
  }

  /** It must not cover another sheet, such as the one that offers a newcomer a seat. */
  #openInTurn() {
    const { game } = this;
    const other = !this.#dialog && document.querySelector("dialog");

    if (other)
      other.addEventListener("close", () => this.follow(game.view), { signal: game.signal });
    else this.open();
  }

  #draw() {
    const { table, view } = this.game;
    const goOn = () => this.#dialog?.close();
    const count = () => table.send("host", { do: "count" });
    // The others play on. If there are none, the table pauses again by itself.
    const leave = () => this.#resume();

    return [
      view.paused && view.paused !== "host" && h("p", {}, PAUSES[view.paused]),
      view.paused && !isHost(table)
        ? h("p.waiting", {}, waitingFor(table, "carry on"))
        : button("Carry on", goOn, { look: "primary.huge", autofocus: true }),
      h(
        ".menu",
        {},
        button("How to play", () => openHelp(table.setup.rules), { icon: "💡" }),
        button("Settings", () => openSettings(table), { icon: "⚙️" }),
        button("Players", () => openPlayers(table), { icon: "🙂" }),
        isHost(table) && button("End now and count", count, { icon: "🏁" }),
      ),
      h("a.button.quiet", { href: "./", onclick: leave }, "Leave the table"),
    ];
  }
}

/** @param {import("../table-page.js").TablePage} table */
export function openPlayers(table) {
  openDialog("Players", () => [seats(table), invitation(table)]);
}
