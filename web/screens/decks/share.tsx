/** A link and a QR code that set other devices up like this one. */

import { useRef } from "preact/hooks";
import { addressToShare, isOwn } from "../../net/links.ts";
import type { Deck } from "../../net/types.ts";
import type { Arranger } from "../../state/arrangement.ts";
import { deckName } from "../../state/decks.ts";
import { notify } from "../../state/notice.ts";
import { photosIn } from "../../state/photos.ts";
import { useAnswer } from "../../ui/answer.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Typed } from "../../ui/icon.tsx";
import { QrCode } from "../../ui/qr.tsx";
import { t } from "../../words/words.ts";
import { gameOf, games } from "../rules/games.ts";
import { summary } from "../rules/rules.tsx";
import { lessonOf } from "./lesson.ts";
import { saveDeck } from "./saving.ts";
import { Warning } from "./warning.tsx";
import "./paper.css";

export function Share({ of }: { of: Arranger }) {
  const { deck } = lessonOf(of.arrangement);
  return deck && photosIn(deck.groups).length ? <ByFile deck={deck} /> : <ByLink of={of} />;
}

function ByFile({ deck }: { deck: Deck }) {
  return (
    <Dialog title={t("Share")}>
      <p>{t("A link cannot carry photos. Save this deck as a file, and open that instead.")}</p>
      <p class="hint">{t("On the other device, tap the cards, “Your own” and “Open a file”.")}</p>
      <Button look="primary" icon="💾" onClick={() => saveDeck(deck)}>
        {t("Save as a file")}
      </Button>
    </Dialog>
  );
}

function ByLink({ of: { arrangement } }: { of: Arranger }) {
  const address = addressToShare();
  const { answer, error } = useAnswer("share", { lesson: lessonOf(arrangement), address });
  const trouble = error ?? troubleWith(address, answer?.qr);

  return (
    <Dialog title={t("Share")} wide={!trouble}>
      <div class="sharing">
        {!trouble && (answer ? <QrCode rows={answer.qr} /> : <div />)}
        <div class="stack">
          <h3>
            <bdi>
              <Typed text={deckName(arrangement.deck)} />
            </bdi>
          </h3>
          <p>
            {games()[gameOf(arrangement)].hint} {summary({ ...arrangement, first_to: 0 })}
          </p>
          {trouble ? (
            <Warning>{trouble}</Warning>
          ) : (
            <p class="hint">
              {t("Scan this on each device. It gets the deck, the rules and the pace.")}
            </p>
          )}
          {answer && <Link link={answer.link} />}
        </div>
      </div>
    </Dialog>
  );
}

function Link({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const select = () => field.current?.select();

  // A plain http page has no navigator.clipboard.
  const copy = () => {
    select();
    const isCopied = document.execCommand("copy");
    notify(isCopied ? t("The link is copied.") : t("Select the link, and copy it."));
  };

  return (
    <>
      <label class="field">
        {t("The link")}
        <input ref={field} value={link} readOnly onFocus={select} />
      </label>
      <Button look="primary" onClick={copy}>
        {t("Copy the link")}
      </Button>
    </>
  );
}

function troubleWith(address: string, qr?: string[]) {
  if (isOwn(address)) return t("Only this computer can open this link.");
  if (qr?.length !== 0) return "";
  return t("This list is too long for a QR code that a tablet can scan. Send the link instead.");
}
