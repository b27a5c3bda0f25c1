/** The cards that the editor's list makes, a row of which can be changed or dropped. */

import { useState } from "preact/hooks";
import { Button, Form, RoundButton } from "../../ui/controls.tsx";
import { Cross, Dialog, openDialog, useClose } from "../../ui/dialog.tsx";
import { Face } from "../../ui/faces.tsx";
import { t, tn } from "../../words/words.ts";
import type { Draft } from "./draft.ts";
import { Warning } from "./warning.tsx";

interface RowProps {
  draft: Draft;
  group: string[];
}

export function Rows({ draft }: { draft: Draft }) {
  const rows = draft.deck?.groups.map((group, at) => (
    <Row key={group[0]} draft={draft} group={group} languages={draft.deck?.languages[at]} />
  ));

  return (
    <div class="stack preview">
      <Remarks draft={draft} />
      <div class="groups">{rows ?? <p class="blank">{t("They show here as you type.")}</p>}</div>
    </div>
  );
}

function Remarks({ draft }: { draft: Draft }) {
  const { deck, error, notes, long_rows } = draft.reading.value;
  const count = deck?.groups.length;

  return (
    <div class="stack remarks" role="status">
      <div class="beside">
        <p>
          <b>{t("Your cards")}</b>{" "}
          {count && tn("{count} row. Tap to change.", "{count} rows. Tap to change.", count)}
        </p>
        {draft.earlier.value && (
          <Button icon="↩️" onClick={() => draft.undo()}>
            {t("Undo")}
          </Button>
        )}
      </div>
      {error && <Warning>{error}</Warning>}
      {long_rows ? (
        <Button onClick={() => draft.lay({ drops_long: true })}>
          {tn("Leave that row out", "Leave those {count} rows out", long_rows)}
        </Button>
      ) : null}
      {[...draft.writing.value.fileNotes, ...notes].map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      {draft.isUnsaved && (
        <div class="beside">
          <p class="hint">{t("These changes are not in the deck yet.")}</p>
          <Button look="quiet" onClick={() => draft.startAgain()}>
            {t("Discard them")}
          </Button>
        </div>
      )}
    </div>
  );
}

function Row({ draft, group, languages }: RowProps & { languages?: string[] }) {
  const faces = group.join(", ");

  return (
    <div class="group">
      <button type="button" onClick={() => openDialog(<RowDialog draft={draft} group={group} />)}>
        <span class="unseen">{t("Change {faces}", { faces })}</span>
        <span class="faces" aria-hidden>
          {group.map((face, at) => (
            <Face key={face} text={face} language={languages?.[at] ?? draft.deck?.language} />
          ))}
        </span>
      </button>
      <RoundButton
        icon={<Cross />}
        words={t("Drop {faces}", { faces })}
        onClick={() => draft.change(group, [])}
      />
    </div>
  );
}

/** If the change is refused, it stays open. */
function RowDialog({ draft, group }: RowProps) {
  const close = useClose();
  const [faces, setFaces] = useState([...group, ""]);

  const type = (place: number, face: string) =>
    setFaces((old) => old.map((each, at) => (at === place ? face : each)));

  return (
    <Dialog title={t("Cards that match")}>
      <Form act={() => draft.change(group, faces).then(close)}>
        {[...faces.keys()].map((place) => (
          <label key={place} class="field">
            {group[place] ? t("Face {number}", { number: place + 1 }) : t("Another face")}
            <input
              value={faces[place]}
              dir="auto"
              onInput={(event) => type(place, event.currentTarget.value)}
            />
          </label>
        ))}
        <Button look="primary" type="submit">
          {t("Done")}
        </Button>
      </Form>
    </Dialog>
  );
}
