/** The editor's list, which is typed, pasted or opened from a file. */

import { useId, useRef } from "preact/hooks";
import { complain } from "../../state/notice.ts";
import { Button } from "../../ui/controls.tsx";
import { t } from "../../words/words.ts";
import type { Draft } from "./draft.ts";
import { openFile } from "./files.ts";

const TYPING_PAUSE_MS = 250;
const EXAMPLE = "3 + 4 = 7\n5 + 5 = 10\n🐱 = cat = le chat";
const FILE_KINDS = ".txt,.csv,.tsv,.md,.xlsx,text/*";

export function ListField({ draft }: { draft: Draft }) {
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
          placeholder={EXAMPLE}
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
        <FileButton draft={draft} />
      </div>
    </div>
  );
}

function FileButton({ draft }: { draft: Draft }) {
  const picker = useRef<HTMLInputElement>(null);

  const open = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;

    openFile(file).then((opened) => draft.open(file.name, opened), complain);
    input.value = "";
  };

  return (
    <>
      <Button icon="📂" onClick={() => picker.current?.click()}>
        {t("Open a file")}
      </Button>
      <input
        ref={picker}
        type="file"
        accept={FILE_KINDS}
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
