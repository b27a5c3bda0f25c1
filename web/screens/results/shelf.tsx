/** The shelf: whom each person at this device has beaten, what that won, and their bests. */

import { catalogue } from "../../net/backend.ts";
import { chooseBack } from "../../state/people.ts";
import { forget } from "../../state/scores.ts";
import { type Person, store } from "../../state/store.ts";
import { Back } from "../../ui/cards.tsx";
import { Creature } from "../../ui/cast/creature.tsx";
import { CharacterBack } from "../../ui/cast/prizes.tsx";
import { Button, Choice } from "../../ui/controls.tsx";
import { Dialog, openDialog, Question } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Avatar, Name, plainName, usualName } from "../../ui/players.tsx";
import { seconds, t } from "../../words/words.ts";
import { Stars } from "../journey/stars.tsx";
import "./shelf.css";

export function Shelf() {
  const { value: people, isSafe } = store.people;

  if (!people.length) {
    return (
      <Dialog title={t("Shelf")}>
        <Plank beaten={[]} stars={{}} />
        <p>{t("Beat an animal, and it will sit here.")}</p>
      </Dialog>
    );
  }

  return (
    <Dialog title={t("Shelf")}>
      {people.map((person) => (
        <OwnShelf key={person.id} person={person} />
      ))}
      <p class="hint">
        {isSafe
          ? t("This is kept on this device, and nowhere else.")
          : t("This browser cannot keep the shelf once the page is closed.")}
      </p>
      {people.length > 1 && (
        <Button onClick={() => askToForget(t("Forget everyone?"), people)}>
          {t("Forget everyone")}
        </Button>
      )}
    </Dialog>
  );
}

function OwnShelf({ person }: { person: Person }) {
  const { best_ms, streak, beaten, stars } = person;

  return (
    <section class="shelf" aria-label={plainName(person)}>
      <header>
        <Avatar of={person} />
        <h3>
          <Name of={person} />
        </h3>
        <Button look="quiet" onClick={() => askToForget(t("Forget this shelf?"), [person])}>
          {t("Forget")}
        </Button>
      </header>
      <Plank beaten={beaten} stars={stars} />
      {beaten.length > 0 && <Backs person={person} />}
      <div class="row">
        {best_ms !== null && (
          <p>
            <Icon of="⚡" /> {t("Best time")} <b>{seconds(best_ms)}</b>
          </p>
        )}
        {streak > 1 && (
          <p>
            <Icon of="🔥" /> {t("In a row")} <b>{streak}</b>
          </p>
        )}
      </div>
    </section>
  );
}

function Backs({ person: { id, beaten, back } }: { person: Person }) {
  const won = catalogue.ladder.filter(({ bot }) => beaten.includes(bot));
  const unseen = (words: string) => <span class="unseen">{words}</span>;

  return (
    <Choice
      title={t("Card backs")}
      look="backs"
      options={[
        { value: "", icon: <Back />, label: unseen(t("Snap’s own")) },
        ...won.map(({ animal }) => ({
          value: animal,
          icon: <CharacterBack animal={animal} />,
          label: unseen(usualName(animal)),
        })),
      ]}
      value={back}
      choose={(back) => chooseBack(id, back)}
    />
  );
}

function Plank({ beaten, stars }: Pick<Person, "beaten" | "stars">) {
  const figures = catalogue.ladder.map(({ bot, animal }) => {
    const [name, isBeaten] = [usualName(animal), beaten.includes(bot)];
    const label = isBeaten ? t("{name}, beaten", { name }) : t("{name}, not yet", { name });

    return (
      <li key={bot} class={isBeaten ? "beaten" : undefined}>
        <Creature animal={animal} />
        <span role="img" aria-label={label}>
          {name}
        </span>
        {stars[bot] > 0 && <Stars count={stars[bot]} />}
      </li>
    );
  });

  return <ul class="plank">{figures}</ul>;
}

function askToForget(title: string, people: Person[]) {
  openDialog(
    <Question
      title={title}
      warning={t("The journey, its stars and card backs, and all bests go for good.")}
      yes={t("Yes, forget")}
      act={() => forget(people)}
    />,
  );
}
