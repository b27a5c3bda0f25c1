/** How the editor's list is read: the sign between its faces, its headings and its columns. */

import { catalogue } from "../../net/backend.ts";
import type { Column } from "../../net/types.ts";
import { languageName, t, catalogue as words } from "../../words/words.ts";
import type { Draft } from "./draft.ts";

export function Columns({ draft }: { draft: Draft }) {
  const { columns = [], has_headings, signs = [] } = draft.reading.value;
  if (signs.length < 2 && !columns.length) return null;

  return (
    <fieldset class="columns">
      <legend>{t("Columns on the cards")}</legend>
      {columns.map((column) => (
        <ColumnRow key={column.place} draft={draft} column={column} />
      ))}
      {columns.length > 0 && (
        <label class="tick">
          <input
            type="checkbox"
            checked={draft.layout.headings ?? has_headings}
            onChange={(event) => draft.lay({ headings: event.currentTarget.checked })}
          />
          {t("The first row is headings")}
        </label>
      )}
      {signs.length > 1 && <Sign draft={draft} signs={signs} />}
    </fieldset>
  );
}

function ColumnRow({ draft, column }: { draft: Draft; column: Column }) {
  const { place, heading, examples } = column;
  const { kept, languages } = draft.layout;
  const isKept = kept?.[place] ?? column.is_kept;
  const language = languages?.[place] ?? column.language;

  return (
    <div class="beside">
      <label class="tick">
        <input
          type="checkbox"
          checked={isKept}
          onChange={(event) =>
            draft.lay({ kept: { ...kept, [place]: event.currentTarget.checked } })
          }
        />
        <span translate={false}>
          {heading && <b dir="auto">{heading} </b>}
          <bdi>{examples.join(", ")}</bdi>
        </span>
      </label>
      {isKept && (
        <select
          aria-label={t("Language of “{words}”", { words: heading || examples[0] })}
          value={language}
          onChange={(event) =>
            draft.lay({ languages: { ...languages, [place]: event.currentTarget.value } })
          }
        >
          <LanguageOptions given={language} />
        </select>
      )}
    </div>
  );
}

/** By name. A list may have given any code. */
export function LanguageOptions({ given }: { given: string }) {
  const own = words.value.language;
  const known = catalogue.languages.map((code) => [code, languageName(code)]);

  known.sort(([, one], [, other]) => one.localeCompare(other, own));
  const unknown = given && !catalogue.languages.includes(given) ? [[given, given]] : [];

  return [["", t("Any voice")], ...unknown, ...known].map(([code, name]) => (
    <option key={code} value={code}>
      {name}
    </option>
  ));
}

function Sign({ draft, signs }: { draft: Draft; signs: string[] }) {
  const sign = draft.layout.sign ?? draft.reading.value.sign;
  const names: Record<string, string> = {
    "": t("Nothing"),
    "\t": t("A tab"),
    " ": t("A space"),
    ",": t("A comma"),
    ";": t("A semicolon"),
    ":": t("A colon"),
    "-": t("A dash"),
    "=": t("An = sign"),
  };

  return (
    <label class="beside">
      {t("Between faces")}
      <select
        value={sign ?? "?"}
        onChange={(event) => draft.lay({ sign: event.currentTarget.value })}
      >
        <option value="?" hidden disabled>
          {t("Choose")}
        </option>
        {[...new Set([...signs, sign ?? ""])].map((each) => (
          <option key={each} value={each}>
            {names[each] ?? each}
          </option>
        ))}
      </select>
    </label>
  );
}
