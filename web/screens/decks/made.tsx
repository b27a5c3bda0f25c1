/** Picking a topic and a level, from which Python makes fresh cards at each deal. */

import { useState } from "preact/hooks";
import { backend, catalogue } from "../../net/backend.ts";
import type { Deck, Recipe, Topic } from "../../net/types.ts";
import type { Arranger } from "../../state/arrangement.ts";
import { deckName, deckOf, keepDeck } from "../../state/decks.ts";
import { complain } from "../../state/notice.ts";
import { store } from "../../state/store.ts";
import { useAnswer } from "../../ui/answer.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog, useClose } from "../../ui/dialog.tsx";
import { Face, Pair } from "../../ui/faces.tsx";
import { pictureOf } from "../../ui/supplies.ts";
import { named, t } from "../../words/words.ts";
import { Warning } from "./warning.tsx";
import "./made.css";

const SHOWN_GROUPS = 6;

export function Topics({ of }: { of: Arranger }) {
  const { deck, rights } = of.arrangement;
  const chosen = deckOf(deck.id)?.recipe?.topic;

  return (
    <fieldset disabled={!rights.owns}>
      <legend>{t("Or make one, with fresh cards at each deal")}</legend>
      <div class="options decks">
        {catalogue.topics.map((topic) => (
          <button
            key={topic.id}
            type="button"
            class={`option ${topic.id === chosen ? "chosen" : rights.owns ? "" : "barred"}`}
            aria-current={topic.id === chosen}
            onClick={() => openMaker(of, topic.id)}
          >
            <Pair of={{ ...topic, language: "", languages: {} }} />
            {topic.id === chosen ? deckName(deck) : named("deck", topic.name)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function openMaker(of: Arranger, id: string) {
  const topic = catalogue.topics.find((each) => each.id === id);
  if (topic) openDialog(<Maker of={of} topic={topic} />);
}

function Maker({ of, topic }: { of: Arranger; topic: Topic }) {
  const close = useClose();
  const [recipe, setRecipe] = useState(() => lastRecipe(of, topic));
  const { answer: deck, error } = useAnswer("make", { recipe });

  // What is shown may be a tap behind, so the deck is asked for again.
  const use = async () => {
    of.ask({ type: "configure", deck: keepDeck(await backend.call("make", { recipe })) });
    close();
  };

  return (
    <Dialog title={named("deck", topic.name)} wide>
      {topic.choices.length > 0 && (
        <Picks
          topic={topic}
          picks={recipe.picks}
          pick={(picks) => setRecipe({ ...recipe, picks })}
        />
      )}
      {topic.levels.length > 1 && (
        <Choice
          title={t("Level")}
          options={topic.levels.map((name, at) => ({ value: at + 1, label: named("deck", name) }))}
          value={recipe.level}
          choose={(level) => setRecipe({ ...recipe, level })}
        />
      )}
      {error ? <Warning>{error}</Warning> : deck && <Samples deck={deck} />}
      <Foot done={false}>
        <Button look="primary" disabled={Boolean(error)} onClick={() => use().catch(complain)}>
          {t("Use this deck")}
        </Button>
      </Foot>
    </Dialog>
  );
}

/** The one in use, or else the last that this device made of the topic. */
function lastRecipe(of: Arranger, { id, usual }: Topic): Recipe {
  const decks = [...store.decks.value, deckOf(of.arrangement.deck.id)];
  const last = decks.findLast((deck) => deck?.recipe?.topic === id);
  return last?.recipe ?? { topic: id, level: 1, picks: usual };
}

interface PicksProps {
  topic: Topic;
  picks: string[];
  pick: (picks: string[]) => void;
}

function Picks({ topic, picks, pick }: PicksProps) {
  const isSounds = topic.id === "first-sounds";
  const toggle = (choice: string) =>
    pick(picks.includes(choice) ? picks.filter((each) => each !== choice) : [...picks, choice]);

  return (
    <fieldset>
      <legend>{isSounds ? t("Which sounds?") : t("Which tables?")}</legend>
      <div class="options picks" lang={isSounds ? "en" : undefined} translate={false}>
        {topic.choices.map((choice) => (
          <label key={choice} class={picks.includes(choice) ? "option chosen" : "option"}>
            <input
              type="checkbox"
              checked={picks.includes(choice)}
              onChange={() => toggle(choice)}
            />
            {choice}
          </label>
        ))}
      </div>
      {isSounds && (
        <p class="hint">{t("Each picture begins with its letter’s sound in English.")}</p>
      )}
    </fieldset>
  );
}

/** A grown-up needs to know what a picture is meant to be called. */
function Samples({ deck }: { deck: Deck }) {
  const isSounds = deck.recipe?.topic === "first-sounds";

  return (
    <ul class="samples" aria-label={t("Some cards that match")}>
      {deck.groups.slice(0, SHOWN_GROUPS).map(([answer, question]) => (
        <li key={answer}>
          <Face text={question} language={deck.language} />
          <Face text={answer} language={deck.language} />
          {isSounds && (
            <span aria-hidden lang="en">
              {pictureOf(question)?.word}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
