/** How the engine and the offline copy are getting on: in a footnote, and in a dialog if waited for. */

import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { isStarting } from "../state/navigation.ts";
import { session } from "../state/table.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { t } from "../words/words.ts";
import { engine, questions, saving, startEngine } from "./engine.ts";
import type { Cause } from "./messages.ts";
import { keepForOffline, offline } from "./offline.ts";
import "./status.css";

/** A shorter wait needs no explaining. */
const MOMENT_MS = 250;

/** The first screen asks these by itself, and is whole without their answers. */
const QUIET = ["plan", "codes"];

const FAILURES: Record<Cause, () => string> = {
  download: () => t("Snap did not finish downloading. Check that you are online."),
  gone: () => t("A part of Snap is missing from its website. There may be a newer version."),
  browser: () =>
    t(
      "This browser cannot run Snap. It needs iOS 16.5, Chrome 113, Firefox 114 or anything newer, with Lockdown Mode off.",
    ),
  engine: () => t("Snap stopped working. Closing other tabs may help."),
  storage: () => t("Snap cannot open its saved games just now. Yours has not been thrown away."),
};

const OFFLINE = {
  saving: () => t("Saving Snap on this device…"),
  ready: () => t("Ready to play with no internet."),
  failed: () => t("Snap could not be saved for playing with no internet."),
  impossible: () => t("Here, Snap needs the internet each time it starts."),
};

/** What there is to say in a dialog, if anything. */
const matter = computed(() => {
  const { is } = engine.value;
  if (is === "ready") return saving.value?.trouble === "lost" ? "lost" : "";

  const isAsked = questions.value.some(({ name }) => !QUIET.includes(name));
  const isAwaited = isStarting.value || session.value || isAsked;
  return isAwaited ? (is === "failed" ? is : "loading") : "";
});

export function Footnote() {
  const state = offline.value;
  if (engine.value.is !== "ready") return <EngineLines look="footnote" />;

  return (
    <div class="footnote">
      <p role="status">
        {state === "ready" && <Icon of="✅" />} {OFFLINE[state]()}
      </p>
      {state === "failed" && (
        <Button look="quiet" onClick={keepForOffline}>
          {t("Try again")}
        </Button>
      )}
      <a href={new URL("licences.txt", import.meta.url).href} target="_blank" rel="noopener">
        {t("Licences")}
      </a>
    </div>
  );
}

export function Waiting() {
  const shown = useSignal("");
  const dismiss = () => {
    shown.value = "";
  };

  useSignalEffect(() => {
    const now = matter.value;
    const show = () => {
      shown.value = now;
    };

    const timer = setTimeout(show, now ? MOMENT_MS : 0);
    return () => clearTimeout(timer);
  });

  if (!shown.value) return null;
  if (shown.value === "lost") return <LostStorage onClose={dismiss} />;

  return (
    <Dialog title={t("Getting Snap ready")} onClose={dismiss}>
      <EngineLines look="stack starting" />
    </Dialog>
  );
}

function LostStorage({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("This game is not being saved")} onClose={onClose}>
      <p>
        {t(
          "The browser has lost touch with its storage. Starting Snap again mends that, and goes back to the last move that was saved.",
        )}
      </p>
      <div class="row">
        <Button look="primary" onClick={() => location.reload()}>
          {t("Start Snap again")}
        </Button>
        <Button onClick={onClose}>{t("Play on unsaved")}</Button>
      </div>
    </Dialog>
  );
}

function EngineLines({ look }: { look: string }) {
  const state = engine.value;

  if (state.is === "failed") {
    const needsReload = state.cause === "gone" || state.cause === "storage";
    return (
      <div class={look}>
        <p role="alert">{FAILURES[state.cause]()}</p>
        <Button look="primary" onClick={needsReload ? () => location.reload() : startEngine}>
          {t("Try again")}
        </Button>
      </div>
    );
  }

  // Nothing tells how far Python has got with starting, so the bar then claims no share.
  const share = state.is === "loading" ? state.share : undefined;
  return (
    <div class={look}>
      <p>
        {share === undefined
          ? t("Starting…")
          : t("Loading… {percent}%", { percent: Math.round(share * 100) })}
      </p>
      <progress key={state.is} value={share} aria-label={t("Loading Snap")} />
    </div>
  );
}
