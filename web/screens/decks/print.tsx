/** Rules and cards on paper. They print from a frame, which no pop-up blocker stops. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Calls } from "../../net/types.ts";
import type { Arranger } from "../../state/arrangement.ts";
import { language } from "../../state/language.ts";
import { arrangement } from "../../state/table.ts";
import { useAnswer } from "../../ui/answer.ts";
import { Button, Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot } from "../../ui/dialog.tsx";
import { t } from "../../words/words.ts";
import { lessonOf } from "./lesson.ts";
import { suppliesFor } from "./paper.ts";
import { Warning } from "./warning.tsx";
import "./paper.css";

const STYLE = /<style>(.*?)<\/style>/s;

export function RuleSheet() {
  const { rules, short_pack, cover } = arrangement.value;
  const [second_page, choose] = useState(false);
  const given = { rules, short_pack, cover, second_page, language: language.value.code };

  return (
    <Printing title={t("Rule sheet")} call="sheet" given={given}>
      <p>{t("Print your rules, and play with real cards.")}</p>
      <Toggle title={t("A page of other ways to play")} checked={second_page} choose={choose} />
    </Printing>
  );
}

export function PrintCards({ of }: { of: Arranger }) {
  const { rules, short_pack, deck } = lessonOf(of.arrangement);
  const [backs, choose] = useState(false);
  const [seed] = useState(Date.now); // a made deck prints fresh cards each time
  const given = { rules, short_pack, deck, backs, seed, language: language.value.code };

  return (
    <Printing title={t("Print cards")} call="cards" given={given}>
      <Toggle
        title={t("Backs")}
        hint={t("Print on both sides, turning on the long edge.")}
        checked={backs}
        choose={choose}
      />
    </Printing>
  );
}

interface PaperProps {
  title: string;
  call: "sheet" | "cards";
  given: Calls["sheet" | "cards"]["given"];
}

/** Each choice gets a fresh paper, so that Print never prints the one before. */
function Printing({ children, ...paper }: PaperProps & { children: ComponentChildren }) {
  return (
    <Dialog title={paper.title} wide>
      {children}
      <Paper key={JSON.stringify(paper.given)} {...paper} />
    </Dialog>
  );
}

function Paper({ title, call, given }: PaperProps) {
  const { answer: html, error } = useAnswer(call, given);
  const [loaded, setLoaded] = useState<Window | null>(null);

  // A frame inherits the page's policy, which forbids inline styles, so they get a blob.
  const [styles, setStyles] = useState("");
  useEffect(() => {
    if (!html) return;

    suppliesFor(html).then((supplies) => {
      const css = new Blob([html.match(STYLE)?.[1] ?? "", supplies], { type: "text/css" });
      setStyles(URL.createObjectURL(css));
    });
  }, [html]);
  useEffect(() => () => URL.revokeObjectURL(styles), [styles]);

  return (
    <>
      {html && styles ? (
        <iframe
          class="paper"
          title={title}
          srcdoc={html.replace(STYLE, `<link rel="stylesheet" href="${styles}">`)}
          onLoad={({ currentTarget: { contentWindow: paper } }) =>
            paper?.document.fonts.ready.then(() => setLoaded(paper))
          }
        />
      ) : (
        <div class="paper">{error && <Warning>{error}</Warning>}</div>
      )}
      <Foot done={false}>
        <Button look="primary" icon="🖨️" disabled={!loaded} onClick={() => loaded?.print()}>
          {t("Print")}
        </Button>
      </Foot>
    </>
  );
}
