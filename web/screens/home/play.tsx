/** Play, which deals the game that was last played, and the other games beside it. */

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { isStarting, startTable } from "../../state/navigation.ts";
import { plans } from "../../state/plans.ts";
import { Back } from "../../ui/cards.tsx";
import { widthOf } from "../../ui/faces.tsx";
import { Icon, PlayMark } from "../../ui/icon.tsx";
import { BigPicture } from "../../ui/pictures.tsx";
import { t } from "../../words/words.ts";
import { linkFollowed } from "../decks/link.tsx";
import { changeTo, type Game, gameOf, games } from "../rules/games.ts";

const ONE_TAP_AWAY: Game[] = ["lively", "classic"];

export function Play() {
  const { arrangement } = plans.usual;
  const [button, id] = [useRef<HTMLButtonElement>(null), useId()];
  const [press, setPress] = useState<{ on: Game; beside: Game }>();

  // The buttons do not change places under a finger.
  const busy = isStarting.value ? press : undefined;
  const usual = busy?.beside ?? gameOf(arrangement);

  function deal(game: Game) {
    if (isStarting.value) return;
    setPress({ on: game, beside: usual });
    startTable(usualOrder(game === usual ? undefined : game));
  }

  const dealing = (game: Game) => ({
    disabled: !arrangement.advice.can_deal,
    "aria-busy": busy?.on === game,
    "aria-describedby": id + game,
    onClick: () => deal(game),
  });

  const words = busy?.on === usual ? t("Wait…") : t("Play");
  useEffect(() => button.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <BigPicture
        ref={button}
        class="play"
        style={{ "--ems": widthOf(words) }}
        picture={<PlayMark />}
        {...dealing(usual)}
      >
        {words}
        <small id={id + usual} aria-hidden>
          <b>{games()[usual].name}</b> {games()[usual].caption}
        </small>
      </BigPicture>
      <div class="other-games">
        {ONE_TAP_AWAY.filter((game) => game !== usual).map((game) => (
          <BigPicture
            key={game}
            class="other-game"
            picture={
              <>
                {pictureOf(game)}
                <PlayMark />
              </>
            }
            {...dealing(game)}
          >
            {busy?.on === game ? t("Wait…") : games()[game].name}
            <small id={id + game} aria-hidden>
              {games()[game].caption}
            </small>
          </BigPicture>
        ))}
      </div>
    </>
  );
}

function pictureOf(game: Game) {
  if (game === "lively") return <Icon of={games().lively.icon} />;

  return (
    <span class="pair">
      <Back />
      <Back />
    </span>
  );
}

/** A quick press must not deal the deck from before a link. */
export async function usualOrder(game?: Game) {
  await linkFollowed();
  if (game) plans.usual.ask(changeTo(game));
  return plans.usual.order();
}
