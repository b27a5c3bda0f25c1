/** The whole page: whichever screen the state calls for, and what lies over it. */

import { computed } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { ignoreHeldKey } from "../buttons/keys.ts";
import { followControllers } from "../buttons/own-controllers.ts";
import { followKeys } from "../buttons/own-keys.ts";
import { followArrows } from "../buttons/steering.ts";
import { type Backend, chooseBackend } from "../net/backend.ts";
import { correctTables } from "../state/corrections.ts";
import { followLanguage } from "../state/language.ts";
import { followAddress, round, screen } from "../state/navigation.ts";
import { complain } from "../state/notice.ts";
import { followPeople } from "../state/people.ts";
import { keepPhotos } from "../state/photos.ts";
import { keepScores } from "../state/scores.ts";
import { openStore } from "../state/store.ts";
import { session, table } from "../state/table.ts";
import { followTablePhotos } from "../state/table-photos.ts";
import { keepVisits } from "../state/visits.ts";
import "../ui/base.css";
import { Button } from "../ui/controls.tsx";
import { closeDialogs, Dialogs } from "../ui/dialog.tsx";
import { watchDisplay } from "../ui/display.ts";
import { shieldAfterTap } from "../ui/overlay.tsx";
import { preload } from "../ui/preload.ts";
import { allowSound } from "../ui/sound.ts";
import { allowSpeech, watchVoices } from "../ui/speech.ts";
import { askToStayAwake } from "../ui/wake-lock.ts";
import { t } from "../words/words.ts";
import "./screens.css";
import { Game } from "./game/game.tsx";
import { Home } from "./home/home.tsx";
import { Journey } from "./journey/journey.tsx";
import { AtTable } from "./lobby/at-table.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { Outside } from "./lobby/outside.tsx";
import { Place } from "./place.tsx";
import { Results } from "./results/results.tsx";

const SCREENS = { journey: Journey, outside: Outside, lobby: Lobby, game: Game, results: Results };

/** What only the app draws: a line for the first screen, and anything that covers the page. */
interface Extras {
  footnote?: ComponentChild;
  cover?: ComponentChild;
}

export async function startPage(backend: Backend, extras: Extras = {}) {
  // The newest things that the styles rely on. Without them, the sentence in index.html stays.
  const isNewEnough =
    matchMedia("(width >= 0px)").matches && CSS.supports("color", "color-mix(in oklab, red, red)");
  if (!isNewEnough) return;

  const needed = [chooseBackend(backend), applyStyles(), followLanguage()];
  const [chosen] = await Promise.allSettled(needed);
  const failure = chosen.status === "rejected" && chosen.reason;

  if (!failure) follow();
  document.body.replaceChildren();
  render(failure ? <Unstarted why={failure.message} /> : <Page {...extras} />, document.body);
}

/** It never settles unless they come whole. */
function applyStyles() {
  const link = document.querySelector("link[as=style]")?.cloneNode() as HTMLLinkElement;
  return new Promise((onload) =>
    document.head.append(Object.assign(link, { rel: "stylesheet", onload })),
  );
}

/** All that goes on whichever screen is showing. */
function follow() {
  openStore();
  watchDisplay();
  followAddress();
  followPeople();
  followKeys();
  followArrows();
  followControllers();
  keepVisits();
  keepScores();
  watchVoices();
  correctTables();
  keepPhotos();
  followTablePhotos();
  preload();

  // Dialogs belong to the place where they were opened.
  const place = computed(
    () => `${session.value?.code} ${Boolean(table.value)} ${screen.value === "journey"}`,
  );
  place.subscribe(closeDialogs);
  screen.subscribe(() => scrollTo(0, 0));

  addEventListener("popstate", followAddress);
  addEventListener("click", shieldAfterTap, { capture: true });
  addEventListener("unhandledrejection", (event) => complain(event.reason));
  addEventListener("keydown", ignoreHeldKey);

  // A browser grants these only during a press. A change may have just asked for spoken cards.
  for (const press of ["pointerup", "click", "keydown", "change"]) {
    for (const ask of [allowSound, allowSpeech, askToStayAwake]) addEventListener(press, ask);
  }
}

function Page({ footnote, cover }: Extras) {
  const now = screen.value;
  const Screen = now !== "home" && SCREENS[now];

  // Or a fault in one screen would leave an installed app blank, with no way to reload.
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (fault)
    return <Unstarted why={t("Something went wrong. Your game has not been thrown away.")} />;

  return (
    <>
      <Place />
      <main id="screen">
        {Screen ? <Screen key={round.value} /> : <Home footnote={footnote} />}
      </main>
      <AtTable />
      <Dialogs />
      {cover}
    </>
  );
}

function Unstarted({ why }: { why: string }) {
  return (
    <main class="front alone">
      <div class="panel stack">
        <p role="alert">{why}</p>
        <Button look="primary" onClick={() => location.reload()}>
          {t("Try again")}
        </Button>
      </div>
    </main>
  );
}
