/** One photo of a deck: its crop, its words, and what it matches. */

import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../../net/backend.ts";
import type { Deck } from "../../net/types.ts";
import { complain } from "../../state/notice.ts";
import { loadPhoto, photoFace, photoIn, photosIn } from "../../state/photos.ts";
import { differ } from "../../state/section.ts";
import { Button, Choice, Form } from "../../ui/controls.tsx";
import { Dialog, Foot, useClose } from "../../ui/dialog.tsx";
import { Face } from "../../ui/faces.tsx";
import { t } from "../../words/words.ts";
import { type Album, regrouped } from "./album.ts";
import { LanguageOptions } from "./columns.tsx";
import { Cropper } from "./cropper.tsx";
import { develop, FILLING, imageOf } from "./developing.ts";

type Match = "twin" | "word" | "photo";

export function OnePhoto({ album, face }: { album: Album; face: string }) {
  const close = useClose();
  const [deck] = useState(album.deck.value);
  const { name = "", words: said = "" } = photoIn(face) ?? {};
  const others =
    deck.groups.find((group) => group.includes(face))?.filter((it) => it !== face) ?? [];
  const { file, crop: first = FILLING } = album.originals.get(name) ?? {};

  const before = {
    words: said,
    match: (others.some(photoIn) ? "photo" : others.length ? "word" : "twin") as Match,
    word: others.find((it) => !photoIn(it)) ?? "",
    partner: others.find(photoIn) ?? "",
    language: deck.language,
  };
  const [chosen, setChosen] = useState(before);
  const [crop, setCrop] = useState(first);
  const [source, setSource] = useState<{ file: Blob; image: HTMLImageElement }>();
  const choose = (some: Partial<typeof before>) => setChosen((old) => ({ ...old, ...some }));

  useEffect(() => void sourceOf(name, file).then(setSource), []);

  const done = async () => {
    const isCropped = source && differ(crop, first);
    const now = isCropped ? await develop(source.image, crop) : name;
    if (isCropped) album.originals.set(now, { file: source.file, crop });

    const { match, word, partner, words, language } = chosen;
    const isSame = match === before.match && word === before.word && partner === before.partner;
    const wanted = { twin: [], word: [word.trim()], photo: [partner] }[match].filter(Boolean);
    const group = [photoFace(now, words), ...(isSame ? others : wanted)];

    await album.change(({ groups }) => ({ groups: regrouped(groups, face, group), language }));
    close();
  };

  const remove = () =>
    album.change(({ groups }) => ({ groups: regrouped(groups, face, []) })).then(close, complain);

  const singles = deck.groups.filter((it) => it.length === 1).flat();
  const partners = [before.partner, ...singles].filter((it) => it !== face && photoIn(it));

  return (
    <Dialog title={photoLabel(face, deck)} wide>
      <Form act={done}>
        <div class="one-photo">
          {source ? <Cropper image={source.image} crop={crop} choose={setCrop} /> : <div />}
          <div class="stack">
            <Words
              label={t("Words to say")}
              value={chosen.words}
              type={(words) => choose({ words })}
            />
            <Choice<Match>
              title={t("It matches")}
              options={[
                { value: "twin", label: t("Its twin") },
                { value: "word", label: t("A word") },
                { value: "photo", label: t("A photo"), disabled: !partners.length },
              ]}
              value={chosen.match}
              choose={(match) => choose({ match })}
            />
            {chosen.match === "word" && (
              <Words label={t("The word")} value={chosen.word} type={(word) => choose({ word })} />
            )}
            {chosen.match === "photo" && (
              <Choice
                title={t("Which photo?")}
                look="partners"
                options={partners.map((it) => ({
                  value: it,
                  icon: (
                    <span aria-hidden>
                      <Face text={it} />
                    </span>
                  ),
                  label: <span class="unseen">{photoLabel(it, deck)}</span>,
                }))}
                value={chosen.partner}
                choose={(partner) => choose({ partner })}
              />
            )}
            {(chosen.words || chosen.match === "word") && (
              <Language value={chosen.language} choose={(language) => choose({ language })} />
            )}
          </div>
        </div>
        <Foot done={false}>
          <Button look="tool" icon="🗑️" onClick={remove}>
            {t("Leave it out")}
          </Button>
          <Button look="primary" onClick={done}>
            {t("Done")}
          </Button>
        </Foot>
      </Form>
    </Dialog>
  );
}

export function photoLabel(face: string, { groups }: Deck) {
  const { name = "", words } = photoIn(face) ?? {};
  return words || t("Photo {number}", { number: photosIn(groups).indexOf(name) + 1 });
}

async function sourceOf(name: string, original?: Blob) {
  const bytes = await loadPhoto(name);
  const file = original ?? (bytes && new Blob([bytes], { type: "image/jpeg" }));
  return file && { file, image: await imageOf(file) };
}

function Words(props: { label: string; value: string; type: (words: string) => void }) {
  return (
    <label class="field">
      {props.label}
      <input
        value={props.value}
        dir="auto"
        autocomplete="off"
        maxLength={catalogue.longest_face}
        onInput={(event) => props.type(event.currentTarget.value)}
      />
    </label>
  );
}

function Language({ value, choose }: { value: string; choose: (code: string) => void }) {
  return (
    <label class="field">
      {t("This deck’s language")}
      <select value={value} onChange={(event) => choose(event.currentTarget.value)}>
        <LanguageOptions given={value} />
      </select>
    </label>
  );
}
