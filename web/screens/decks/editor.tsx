/** The dialog in which a list becomes a deck. */

import { catalogue } from "../../net/backend.ts";
import type { Deck } from "../../net/types.ts";
import { notify } from "../../state/notice.ts";
import { store } from "../../state/store.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, Foot, useClose } from "../../ui/dialog.tsx";
import { t } from "../../words/words.ts";
import { isPicture, useFilesBrought } from "./bringing.tsx";
import { Columns } from "./columns.tsx";
import type { Draft } from "./draft.ts";
import { openFile } from "./files.ts";
import { ListField } from "./list.tsx";
import { Rows } from "./rows.tsx";
import { isSaved, saveDeck } from "./saving.ts";
import { notKept } from "./warning.tsx";
import "./editor.css";

interface EditorProps {
  draft: Draft;
  remove: (deck: Deck) => void;
  /** Takes files that are not lists. */
  bring: (files: File[]) => void;
}

export function Editor({ draft, remove, bring }: EditorProps) {
  const close = useClose();
  const { own } = draft;

  const use = async () => {
    await draft.keep();
    close();
    if (!store.decks.isSafe) notify(notKept());
  };

  const open = async (files: File[]) => {
    const [file] = files;
    if (!(files.some(isPicture) || (await isSaved(file))))
      return draft.open(file.name, await openFile(file));

    close();
    bring(files);
  };
  useFilesBrought(open);

  const discard = (deck: Deck) => {
    close();
    draft.forget();
    remove(deck);
  };

  return (
    <Dialog title={own ? t("Change your deck") : t("Your own deck")} wide>
      <div class="workbench">
        <ListField draft={draft} open={open} />
        <Rows draft={draft} />
        <div class="stack">
          <Columns draft={draft} />
          <Name draft={draft} />
        </div>
      </div>
      <Foot done={false}>
        <Button look="tool" icon="💾" onClick={async () => saveDeck((await draft.finish()).deck)}>
          {t("Save as a file")}
        </Button>
        {own && (
          <Button look="tool" icon="🗑️" onClick={() => discard(own)}>
            {t("Delete")}
          </Button>
        )}
        <Button look="primary" onClick={use}>
          {t("Use this deck")}
        </Button>
      </Foot>
    </Dialog>
  );
}

function Name({ draft }: { draft: Draft }) {
  return (
    <label class="field">
      {t("Deck’s name")}
      <input
        value={draft.writing.value.chosen.name ?? draft.deck?.name ?? ""}
        dir="auto"
        autocomplete="off"
        maxLength={catalogue.longest_face}
        onInput={(event) => draft.choose({ name: event.currentTarget.value })}
      />
    </label>
  );
}
