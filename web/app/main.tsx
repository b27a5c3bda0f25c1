/** Starts the page with no server. */

import { effect } from "@preact/signals";
import { startPage } from "../screens/page.tsx";
import { language } from "../state/language.ts";
import { goTo, isStarting, screen } from "../state/navigation.ts";
import { notify } from "../state/notice.ts";
import { store } from "../state/store.ts";
import { showing } from "../ui/dialog.tsx";
import type { Language } from "../words/languages.ts";
import { t } from "../words/words.ts";
import { appBackend } from "./backend.ts";
import { engine, questions, saving, startEngine } from "./engine.ts";
import { keepForOffline, lookForRelease, takeRelease, waiting } from "./offline.ts";
import { Footnote, Waiting } from "./status.tsx";

startEngine();
lookForRelease();
document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
engine.subscribe(({ is }) => is === "ready" && keepForOffline());
saving.subscribe(tellOfSaving);
language.subscribe(nameOnHomeScreen);

startPage(appBackend, { footnote: <Footnote />, cover: <Waiting /> }).then(() => {
  returnToGame();
  effect(() => {
    if (waiting.value && isIdle()) takeRelease(waiting.value);
  });
});

/** A home screen's icon opens the first screen, even after the app was killed in mid-game. */
function returnToGame() {
  const [last] = store.tables.value;
  if (last?.isPlaying && !location.search && !location.hash) goTo(last.code);
}

function nameOnHomeScreen({ code }: Language) {
  document
    .querySelector("link[rel=manifest]")
    ?.setAttribute("href", `manifest-${code}.webmanifest`);
}

/** Whether a reload would cost nothing. */
function isIdle() {
  const isEditing = questions.value.some(({ given }) => "edit" in given && given.edit);
  const isSafe = Object.values(store).every(({ isSafe }) => isSafe) && !saving.value?.isAhead;
  const isBusy = isStarting.value || showing.value.length || isEditing;

  return screen.value === "home" && isSafe && !isBusy;
}

function tellOfSaving(now: typeof saving.value) {
  if (now?.trouble === "full") {
    notify(t("This device is full, so the game ends if you close the page."));
  } else if (now?.trouble === "off") {
    notify(t("This browser saves nothing, so the game ends if you close the page."));
  } else if (now && !now.trouble) {
    notify(t("The game is being saved again."));
  }
}
