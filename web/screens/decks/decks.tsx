/** Choosing a deck by its picture, and all that can be done with the one chosen. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { catalogue } from "../../net/backend.ts";
import type { Deck } from "../../net/types.ts";
import type { Arranger } from "../../state/arrangement.ts";
import { deckName, deckOf, forgetDeck, lookOf, ownDecks, putDeck } from "../../state/decks.ts";
import { photosIn } from "../../state/photos.ts";
import { arrangement, ask } from "../../state/table.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog } from "../../ui/dialog.tsx";
import { Pair } from "../../ui/faces.tsx";
import { Typed } from "../../ui/icon.tsx";
import { BigPicture } from "../../ui/pictures.tsx";
import { isolated } from "../../ui/players.tsx";
import { languageName, named, t } from "../../words/words.ts";
import { Album } from "./album.ts";
import { isPicture, useFilesBrought } from "./bringing.tsx";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.tsx";
import { openMaker, Topics } from "./made.tsx";
import { Photos } from "./photos.tsx";
import { PrintCards } from "./print.tsx";
import { openSaved } from "./saving.ts";
import { Share } from "./share.tsx";
import { isKept, notKept, Warning } from "./warning.tsx";
import "./decks.css";

/** The table, or on the first screen the usual plan. */
const HERE: Arranger = {
  get arrangement() {
    return arrangement.value;
  },
  ask,
};

/** Those that were deleted on this page, and can be put back. */
const deleted = signal<Deck[]>([]);

export function DeckButton({ of = HERE }: { of?: Arranger }) {
  const { deck } = of.arrangement;

  return (
    <BigPicture
      class="deck"
      picture={<Pair of={deck} />}
      onClick={() => openDialog(<Decks of={of} />)}
    >
      <span class="unseen">{t("Deck: {name}", { name: deckName(deck) })}</span>
      <bdi aria-hidden>
        <Typed text={deckName(deck)} />
      </bdi>
    </BigPicture>
  );
}

function Decks({ of }: { of: Arranger }) {
  const { rights } = of.arrangement;
  const listed = [...ownDecks(), ...catalogue.decks].filter(({ recipe }) => !recipe);
  const isFirstWords = ({ id }: Deck) => catalogue.first_words.includes(id);

  return (
    <Dialog title={t("Decks")} wide>
      {rights.owns ? <PutBack of={of} /> : <p>{t("The host chooses the cards.")}</p>}
      {rights.owns && <FromPhotos of={of} />}
      {!isKept() && ownDecks().length > 0 && <Warning>{notKept()}</Warning>}
      <Tiles
        of={of}
        title={t("Pick a deck")}
        decks={listed.filter((it) => !isFirstWords(it))}
        name={deckName}
      />
      <Topics of={of} />
      <Tiles
        of={of}
        title={named("deck", "First words")}
        decks={listed.filter(isFirstWords)}
        name={(deck) => languageName(deck.language)}
      />
      <Foot>{rights.owns && <Tools of={of} />}</Foot>
    </Dialog>
  );
}

interface TilesProps {
  of: Arranger;
  title: string;
  decks: Deck[];
  name: (deck: Deck) => string;
}

function Tiles({ of, title, decks, name }: TilesProps) {
  const { deck: chosen, rights } = of.arrangement;
  const label = useRef<HTMLSpanElement>(null);
  useEffect(() => label.current?.scrollIntoView({ block: "nearest" }), [chosen.id]);

  const options = decks.map((deck) => ({
    value: deck.id,
    icon: <Pair of={lookOf(deck)} />,
    label: (
      <span dir="auto" ref={deck.id === chosen.id ? label : undefined}>
        <Typed text={name(deck)} />
      </span>
    ),
  }));

  return (
    <Choice
      title={title}
      look="decks"
      disabled={!rights.owns}
      options={options}
      value={chosen.id}
      choose={(id) => choose(of, deckOf(id))}
    />
  );
}

function Tools({ of }: { of: Arranger }) {
  const deck = deckOf(of.arrangement.deck.id);

  const edit = (original?: Deck) => {
    if (original?.recipe) return openMaker(of, original.recipe.topic);
    if (photosIn(original?.groups).length) return develop(of, original);

    const draft = new Draft(original, (kept) => choose(of, kept));
    openDialog(
      <Editor draft={draft} remove={(it) => remove(of, it)} bring={(files) => bring(of, files)} />,
    );
  };

  return (
    <>
      <Button look="tool" icon="➕" onClick={() => edit()}>
        {t("Your own")}
      </Button>
      {deck && (
        <>
          <Button look="tool" icon="✏️" onClick={() => edit(deck)}>
            {t("Change")}
          </Button>
          <Button look="tool" icon="🔗" onClick={() => openDialog(<Share of={of} />)}>
            {t("Share")}
          </Button>
          <Button look="tool" icon="🖨️" onClick={() => openDialog(<PrintCards of={of} />)}>
            {t("Print")}
          </Button>
        </>
      )}
    </>
  );
}

function FromPhotos({ of }: { of: Arranger }) {
  useFilesBrought((files) => bring(of, files));

  return (
    <Button icon="📷" onClick={() => develop(of)}>
      {t("Use your photos")}
    </Button>
  );
}

function PutBack({ of }: { of: Arranger }) {
  const restore = (deck: Deck) => {
    deleted.value = deleted.value.filter((each) => each !== deck);
    choose(of, putDeck(deck));
  };

  return deleted.value.map((deck) => (
    <Button key={deck.id} icon="↩️" onClick={() => restore(deck)}>
      {t("Put “{name}” back", { name: isolated(deck.name) })}
    </Button>
  ));
}

function develop(of: Arranger, original?: Deck, files?: File[]) {
  const album = new Album(original, (kept) => choose(of, kept));
  openDialog(<Photos album={album} files={files} remove={(it) => remove(of, it)} />);
}

/** Photos, or files that Snap saved. */
async function bring(of: Arranger, files: File[]) {
  if (files.some(isPicture)) return develop(of, undefined, files);

  for (const file of files) {
    const opened = await openSaved(file);
    if (opened) choose(of, opened);
  }
}

function remove(of: Arranger, deck: Deck) {
  forgetDeck(deck);
  deleted.value = [...deleted.value, deck];
  choose(of);
}

/** With none, playing cards. */
function choose(of: Arranger, deck?: Deck) {
  of.ask({ type: "configure", deck: deck ?? null });
}
