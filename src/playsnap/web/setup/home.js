/** The first screen. */

import { prefs, remember } from "../client/prefs.js";
import { ask } from "../client/server.js";
import { TablePage } from "../table-page.js";
import { button } from "../ui/controls.js";
import { complain } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { logo } from "../ui/logo.js";
import { setUp } from "./choices.js";
import { openHelp } from "./help.js";
import { openJoin } from "./join.js";
import { carryOut, littleOnesPlan, planned } from "./plan.js";
import { openSettings } from "./settings.js";

let leaving = false;

export function showHome() {
  draw();
  byId("button-play").focus({ preventScroll: true });
  addEventListener("prefs", draw);
}

function draw() {
  const { setup } = planned;
  const people = setup.players.filter((player) => !player.bot);

  const actions = h(
    ".stack.actions",
    {},
    button("Play", () => start(setup), {
      look: "primary.huge",
      disabled: setup.players.length < 2,
    }),
    setup.players.length < 2 && h("p", {}, "Snap needs at least two players."),
    button("Play with a little one", () => start(littleOnesPlan(), "little"), { icon: "🧸" }),
    h(
      ".row",
      {},
      button("Invite friends", () => start({ ...setup, players: people }, "lobby"), { icon: "📱" }),
      button("Join friends", openJoin, { icon: "👋" }),
    ),
    h(
      ".row",
      {},
      button("How to play", () => openHelp(setup.rules), { look: "quiet" }),
      button("Settings", () => openSettings(planned), { look: "quiet" }),
      prefs.lastTable && h("a.button.quiet", { href: prefs.lastTable }, "Back to your table"),
    ),
  );

  fill(byId("screen"), h(".front", {}, h(".stack", {}, logo(), actions), setUp(planned)));
}

/**
 * @param {import("../client/types.js").Setup} plan
 * @param {"deal" | "little" | "lobby"} how
 */
async function start(plan, how = "deal") {
  if (leaving) return;
  leaving = true;

  try {
    const { code } = await (await ask("v1/tables", { method: "POST" })).json();

    removeEventListener("prefs", draw);
    history.pushState(null, "", code);
    scrollTo(0, 0);
    if (how === "little") remember({ littleTable: code });

    new TablePage(code, (send) => {
      carryOut(plan, send);
      if (how === "lobby") return;

      send("configure", { locked: true });
      send("host", { do: "deal" });
    });
  } catch (error) {
    leaving = false;
    complain(error);
  }
}
