/** The first screen: who, which deck, and Play. */

import { backend } from "../client/backend.js";
import { ownDecks, willBeLost } from "../client/decks.js";
import { deckInAddress } from "../client/links.js";
import { gamesBut } from "../client/memory.js";
import { prefs, remember, watchPrefs } from "../client/prefs.js";
import { openShelf } from "../results/shelf.js";
import { button } from "../ui/controls.js";
import { closeDialogs, complain, openDialog, redrawDialogs } from "../ui/dialog.js";
import { byId, emoji, fill, h, pressEnded } from "../ui/dom.js";
import { logo } from "../ui/logo.js";
import { peopleOf } from "../ui/players.js";
import { playingApart } from "./apart.js";
import { bigTableAdvice, likelyLength, rulesButton, shortGameButton } from "./choices.js";
import { corner } from "./corner.js";
import { deckButton, deckName, NOT_KEPT } from "./deck-picker.js";
import { openJoin } from "./join.js";
import { openLink } from "./link.js";
import { littleOnesPlan, openLittleOne } from "./little-one.js";
import { bigPicture, playMark, roundPicture, smallPicture } from "./pictures.js";
import { messagesFor, PlannedTable } from "./plan.js";
import { whoButton } from "./who.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Request, Setup } from "../client/types.js" */
/** @import { Away } from "./little-one.js" */

/**
 * @typedef {object} Starts
 * @property {() => void} play
 * @property {() => void} invite
 * @property {(away: Away) => void} little
 */

/** @type {Request[]} Those at one device play at once, and want no visitors. */
const LOCK_AND_DEAL = [
  { type: "configure", locked: true },
  { type: "host", do: "deal" },
];

/** @param {(code: string, opening: Request[]) => void} goToTable */
export function showHome(goToTable) {
  const left = new AbortController();
  let isLeaving = false;
  /** @type {Child} What came of the link that was opened. */
  let linkNews;

  const draw = () => left.signal.aborted || fill(byId("screen"), home(planned, starts, linkNews));

  const planned = new PlannedTable({
    beforeChange: pressEnded,
    onRefusal(error) {
      complain(error);
      draw();
      redrawDialogs();
    },
  });

  /** @param {(code: string) => Request[]} opening */
  async function start(opening) {
    if (isLeaving) return;
    isLeaving = true;

    try {
      await linked;
      await planned.edited;
      const code = await backend.makeTable();

      left.abort();
      closeDialogs();
      history.pushState(null, "", backend.addressOf(code));
      scrollTo(0, 0);

      // What is changed at the table is changed in this, so it must hold today's opponent.
      remember({ plan: planned.setup });
      goToTable(code, opening(code));
    } catch (error) {
      isLeaving = false;
      complain(error);
    }
  }

  /** @type {Starts} */
  const starts = {
    play: () => start(() => [...messagesFor(planned.setup), ...LOCK_AND_DEAL]),
    invite() {
      const { alone } = backend;

      if (alone) openDialog("Invite friends", () => playingApart(alone.friends));
      else start(() => messagesFor(withoutBots(planned.setup)));
    },
    little: (away) =>
      start((code) => {
        remember({ littleTable: code, littleAway: away, littleWelcomed: 0 });
        return [...messagesFor(littleOnesPlan(away)), ...(away ? [] : LOCK_AND_DEAL)];
      }),
  };

  /** @param {Child} [news] */
  function tell(news) {
    linkNews = news;
    draw();
  }

  async function followLink() {
    const packed = deckInAddress();
    if (!packed) return;

    closeDialogs();
    const undo = await openLink(packed, planned).catch((error) => {
      tell(h("p.advice", { role: "alert" }, error.message));
    });
    if (!undo) return;

    // Or each reload would undo whatever has been chosen since.
    history.replaceState(null, "", backend.addressOf());
    tell(
      linkOpened(planned.setup, () => {
        planned.send(undo);
        tell();
      }),
    );
  }

  draw();
  byId("button-play").focus({ preventScroll: true });
  watchPrefs(draw, left.signal);

  // Play waits for this, or a quick press would deal the deck from before the link.
  let linked = followLink();

  const followNewLink = () => {
    linked = linked.then(followLink);
  };
  addEventListener("hashchange", followNewLink, { signal: left.signal });
}

/**
 * @param {PlannedTable} planned
 * @param {Starts} starts
 * @param {Child} linkNews
 */
function home(planned, starts, linkNews) {
  const { players } = planned.setup;
  const isTooFew = players.length < 2;

  return h(
    ".home",
    {},
    logo(),
    h(
      ".big-pictures",
      {},
      whoButton(planned),
      deckButton(planned),
      bigPicture("play", playMark(), "Play", starts.play, { disabled: isTooFew }),
    ),
    h(
      ".notes",
      {},
      linkNews,
      bigTableAdvice(planned),
      isTooFew ? h("p.length", {}, "Snap needs at least two players.") : likelyLength(planned),
      waysBack(),
      backend.alone?.footnote,
    ),
    h(
      ".small-pictures",
      {},
      shortGameButton(planned),
      smallPicture("little-one", "🧸", "Little one", () => openLittleOne(starts.little), {
        "aria-label": "Play with a little one",
      }),
      smallPicture("invite", "📱", "Invite friends", starts.invite),
      smallPicture("join", "👋", "Join friends", openJoin),
      rulesButton(planned),
    ),
    h(".corner.left", {}, roundPicture("shelf", emoji("🏆"), "Your shelf", openShelf)),
    corner(planned),
  );
}

/**
 * @param {Setup} setup
 * @param {() => void} undo
 */
function linkOpened({ deck }, undo) {
  const isLost = ownDecks().some((each) => each.name === deck?.name && willBeLost(each));
  const words = `“\u2068${deckName(deck)}\u2069” is ready, with its rules and pace.`;

  return h(
    ".advice",
    {},
    h("p", { role: "status" }, words, isLost && ` ${NOT_KEPT}`),
    button("undo-link", "Undo", undo),
  );
}

function waysBack() {
  const { lastTable } = prefs;
  const ways = [
    lastTable && h("a.button.quiet", { href: backend.addressOf(lastTable) }, "Back to your table"),
    gamesBut(lastTable).length > 0 &&
      button("unfinished", "Unfinished games", openUnfinished, { look: "quiet" }),
  ];

  return ways.some(Boolean) && h(".row", {}, ways);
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

/** @param {Setup} setup */
function withoutBots(setup) {
  return { ...setup, players: setup.players.filter((player) => !player.bot) };
}
