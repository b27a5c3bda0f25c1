/** The editor's list, which is typed, pasted or opened from a file. */

import { useId, useRef } from "preact/hooks";
import { named, t } from "../../words/words.ts";
import { FilePicker } from "./bringing.tsx";
import type { Draft } from "./draft.ts";

const TYPING_PAUSE_MS = 250;

export function ListField({ draft, open }: { draft: Draft; open: (files: File[]) => void }) {
  const example = `3 + 4 = 7\n5 + 5 = 10\n🐱 = ${named("first word", "the cat")}`;
  const hint = useId();
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  const type = (list: string) => {
    draft.type(list);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => draft.read(), TYPING_PAUSE_MS);
  };

  return (
    <div class="stack">
      <label class="field">
        {t("Type or paste a list")}
        <textarea
          value={draft.writing.value.list}
          dir="auto"
          placeholder={example}
          autocapitalize="off"
          spellcheck={false}
          readOnly={draft.isLoading.value}
          aria-describedby={hint}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <div class="beside">
        <p class="hint" id={hint}>
          {t("A row for each match, with = or - between. Or paste from a spreadsheet.")}
        </p>
        <FilePicker icon="📂" take={open}>
          {t("Open a file")}
        </FilePicker>
      </div>
    </div>
  );
}
