/** The dialog in which photos become a deck. */

import { useEffect } from "preact/hooks";
import { catalogue } from "../../net/backend.ts";
import type { Deck } from "../../net/types.ts";
import { ownDeck } from "../../state/decks.ts";
import { photoIn } from "../../state/photos.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog, useClose } from "../../ui/dialog.tsx";
import { Face } from "../../ui/faces.tsx";
import { t, tn } from "../../words/words.ts";
import type { Album } from "./album.ts";
import { FilePicker, useFilesBrought } from "./bringing.tsx";
import { OnePhoto, photoLabel } from "./photo.tsx";
import { saveDeck } from "./saving.ts";
import { isKept, notKept, Warning } from "./warning.tsx";
import "./photos.css";

const EXAMPLES = ["🐶", "👵", "🏠"];

interface PhotosProps {
  album: Album;
  /** To begin with. */
  files?: File[];
  remove: (deck: Deck) => void;
}

export function Photos({ album, files, remove }: PhotosProps) {
  const close = useClose();
  const deck = album.deck.value;
  const own = ownDeck(deck.id);

  const add = (more: File[]) => album.add(more);
  useFilesBrought(add);
  useEffect(() => void (files && add(files)), []);
  useEffect(() => void album.catchUp(), [own]);

  const discard = (kept: Deck) => {
    close();
    remove(kept);
  };

  return (
    <Dialog title={t("Your photos")} wide>
      <div class="album-top">
        <FilePicker icon="📷" look={album.isDeck ? "plain" : "primary"} accept="image/*" take={add}>
          {t("Add photos")}
        </FilePicker>
        <input
          aria-label={t("Deck’s name")}
          defaultValue={deck.name}
          dir="auto"
          autocomplete="off"
          maxLength={catalogue.longest_face}
          onChange={({ currentTarget: { value: name } }) => album.change(() => ({ name }))}
        />
      </div>
      <div role="status" class="stack remarks">
        <p class="hint">{hintFor(album)}</p>
        {album.trouble.value.map((words) => (
          <Warning key={words}>{words}</Warning>
        ))}
        {own && !isKept() && <Warning>{notKept()}</Warning>}
      </div>
      {deck.groups.length ? <Matches album={album} /> : <Examples />}
      {own && (
        <Foot>
          <Button look="tool" icon="💾" onClick={() => saveDeck(own)}>
            {t("Save as a file")}
          </Button>
          <Button look="tool" icon="🗑️" onClick={() => discard(own)}>
            {t("Delete")}
          </Button>
        </Foot>
      )}
    </Dialog>
  );
}

function Examples() {
  return (
    <div class="album examples" aria-hidden>
      {EXAMPLES.map((face) => (
        <Face key={face} text={face} />
      ))}
    </div>
  );
}

function Matches({ album }: { album: Album }) {
  const deck = album.deck.value;

  const card = (face: string) => {
    const drawn = <Face key={face} text={face} language={deck.language} />;
    if (!photoIn(face)) return drawn;

    return (
      <button
        key={face}
        type="button"
        aria-label={t("Change {faces}", { faces: photoLabel(face, deck) })}
        onClick={() => openDialog(<OnePhoto album={album} face={face} />)}
      >
        {drawn}
      </button>
    );
  };

  return (
    <ul class="album" aria-busy={album.waiting.value > 0}>
      {deck.groups.map((group) => (
        <li key={group[0]} class={group.length > 1 ? "paired" : undefined}>
          {group.map(card)}
        </li>
      ))}
    </ul>
  );
}

function hintFor(album: Album) {
  const waiting = album.waiting.value;

  if (waiting) return tn("{count} photo to go…", "{count} photos to go…", waiting);
  if (album.isDeck && !ownDeck(album.deck.value.id)) return "";
  if (album.isDeck) return t("Each matches its twin. Tap one to crop it, name it or pair it.");
  if (album.deck.value.groups.length) return t("Add one more, and they are a deck.");
  return t("Pick, drop or paste a few. They stay on this device, unless friends join your table.");
}
