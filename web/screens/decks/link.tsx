/** Setting this device up from a link that carries a deck, its rules and its pace. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { backend } from "../../net/backend.ts";
import { inAddress } from "../../net/links.ts";
import type { Deck, Lesson } from "../../net/types.ts";
import { deckName, keepDeck, ownDeck, playingCards } from "../../state/decks.ts";
import { plans } from "../../state/plans.ts";
import { store } from "../../state/store.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialogs } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";
import { lessonOf } from "./lesson.ts";
import { notKept } from "./warning.tsx";

/** What came of the link that was opened. */
const news = signal<{ deck: Deck; before: Lesson } | Error | undefined>(undefined);
let followed = Promise.resolve();

/** Play waits for this, or a quick press would deal the deck from before the link. */
export function linkFollowed() {
  return followed;
}

export function DeckLink() {
  useLayoutEffect(() => {
    followLink();
    addEventListener("hashchange", followLink);

    return () => {
      removeEventListener("hashchange", followLink);
      tell();
    };
  }, []);

  const told = news.value;
  if (!told) return null;

  if (told instanceof Error) {
    return (
      <p class="advice" role="alert">
        {told.message}
      </p>
    );
  }

  const name = isolated(deckName(told.deck));
  const undo = () => {
    setUp(told.before);
    tell();
  };

  return (
    <div class="advice">
      <p role="status">
        {t("“{name}” is ready, with its rules and pace.", { name })}{" "}
        {!store.decks.isSafe && ownDeck(told.deck.id) && notKept()}
      </p>
      <Button onClick={undo}>{t("Undo")}</Button>
    </div>
  );
}

function followLink() {
  followed = followed.then(openLink).catch(tell);
}

/** The players stay, and so do the device's own decks. */
async function openLink() {
  const packed = inAddress("deck");
  if (packed === undefined) return;

  closeDialogs();
  const lesson = await backend.call("unpack", { packed });
  await plans.usual.order();

  const before = lessonOf(plans.usual.arrangement);
  const deck =
    lesson.deck && keepDeck({ ...lesson.deck, id: lesson.deck.recipe ? lesson.deck.id : "" });
  setUp({ ...lesson, deck });

  // Or each reload would undo whatever has been chosen since.
  await plans.usual.order();
  history.replaceState(null, "", backend.addressOf());
  tell({ deck: deck ?? playingCards(), before });
}

/** What a link leaves out is as in classic Snap. */
function setUp({ deck, rules, pace_ms, short_pack = false, even_up = false }: Lesson) {
  plans.usual.ask({ type: "configure", deck, rules: { ...rules }, pace_ms, short_pack, even_up });
}

function tell(what?: typeof news.value) {
  news.value = what;
}
