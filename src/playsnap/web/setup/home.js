/** The first screen. */

import { backend } from "../client/backend.js";
import { gamesBut } from "../client/memory.js";
import { prefs, remember, watchPrefs } from "../client/prefs.js";
import { button } from "../ui/controls.js";
import { complain, openDialog, redrawDialogs } from "../ui/dialog.js";
import { byId, fill, h, pressEnded } from "../ui/dom.js";
import { logo } from "../ui/logo.js";
import { peopleOf } from "../ui/players.js";
import { playingApart } from "./apart.js";
import { choices } from "./choices.js";
import { openHelp } from "./help.js";
import { openJoin } from "./join.js";
import { littleOnesPlan, messagesFor, PlannedTable } from "./plan.js";
import { openSettings } from "./settings.js";

/** @import { Table } from "../client/table.js" */
/** @import { Request, Setup } from "../client/types.js" */

/** @typedef {"deal" | "little" | "lobby"} Start */

/** @type {Request[]} Those at one device play at once, and want no visitors. */
const LOCK_AND_DEAL = [
  { type: "configure", locked: true },
  { type: "host", do: "deal" },
];

/** @param {(code: string, opening: Request[]) => void} goToTable */
export function showHome(goToTable) {
  const left = new AbortController();
  let isLeaving = false;

  const draw = () => fill(byId("screen"), home(planned, start));

  const planned = new PlannedTable({
    beforeChange: pressEnded,
    onRefusal(error) {
      complain(error);
      draw();
      redrawDialogs();
    },
  });

  /** @param {Start} how */
  async function start(how) {
    if (isLeaving) return;
    isLeaving = true;

    try {
      await planned.edited;
      const code = await backend.makeTable();

      left.abort();
      history.pushState(null, "", backend.addressOf(code));
      scrollTo(0, 0);
      if (how === "little") remember({ littleTable: code });

      goToTable(code, opening(planned.setup, how));
    } catch (error) {
      isLeaving = false;
      complain(error);
    }
  }

  draw();
  byId("button-play").focus({ preventScroll: true });
  watchPrefs(draw, left.signal);
}

/**
 * @param {Table} planned
 * @param {(how: Start) => void} start
 */
function home(planned, start) {
  const { players, rules } = planned.setup;
  const { lastTable } = prefs;

  const { alone } = backend;

  const invite = () =>
    alone ? openDialog("Invite friends", () => playingApart(alone.friends)) : start("lobby");

  const actions = h(
    ".stack.actions",
    {},
    button("play", "Play", () => start("deal"), {
      look: "primary.huge",
      disabled: players.length < 2,
    }),
    players.length < 2 && h("p", {}, "Snap needs at least two players."),
    button("little-one", "Play with a little one", () => start("little"), { icon: "🧸" }),
    h(
      ".row",
      {},
      button("invite", "Invite friends", invite, { icon: "📱" }),
      button("join", "Join friends", openJoin, { icon: "👋" }),
    ),
    h(
      ".row",
      {},
      button("help", "How to play", () => openHelp(rules), { look: "quiet" }),
      button("settings", "Settings", () => openSettings(planned), { look: "quiet" }),
      lastTable &&
        h("a.button.quiet", { href: backend.addressOf(lastTable) }, "Back to your table"),
      gamesBut(lastTable).length > 0 &&
        button("unfinished", "Unfinished games", openUnfinished, { look: "quiet" }),
    ),
  );

  return h(".front", {}, h(".stack", {}, logo(), actions, alone?.footnote), choices(planned));
}

function openUnfinished() {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  openDialog("Unfinished games", () =>
    prefs.unfinished.map(({ code, names, at }) =>
      h(
        "a.button.plain.unfinished",
        { href: backend.addressOf(code) },
        peopleOf(names.map((name) => ({ name }))),
        h("span.hint", {}, when.format(at)),
      ),
    ),
  );
}

/**
 * @param {Setup} plan
 * @param {Start} how
 */
function opening(plan, how) {
  if (how === "lobby") {
    return messagesFor({ ...plan, players: plan.players.filter((player) => !player.bot) });
  }

  return [...messagesFor(how === "little" ? littleOnesPlan() : plan), ...LOCK_AND_DEAL];
}
