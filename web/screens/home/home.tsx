/** The first screen: who, which deck, Play, Classic and the journey. */

import { useSignalEffect } from "@preact/signals";
import type { ComponentChild } from "preact";
import { catalogue } from "../../net/backend.ts";
import { goToMap } from "../../state/navigation.ts";
import { soloist } from "../../state/outings.ts";
import { plans } from "../../state/plans.ts";
import { progressOf } from "../../state/store.ts";
import { Creature } from "../../ui/cast/creature.tsx";
import { RoundButton } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { Logo } from "../../ui/logo.tsx";
import { BigPicture, SmallPicture } from "../../ui/pictures.tsx";
import { Scene, sceneOf } from "../../ui/scenes/scene.tsx";
import { t } from "../../words/words.ts";
import { DeckButton } from "../decks/decks.tsx";
import { DeckLink } from "../decks/link.tsx";
import { Join } from "../lobby/join.tsx";
import { WhoButton } from "../players/who.tsx";
import { Shelf } from "../results/shelf.tsx";
import { BigTableAdvice, LikelyLength, RulesButton } from "../rules/rules.tsx";
import { LanguageButton } from "../settings/language.tsx";
import { Alone } from "./alone.tsx";
import { Corner } from "./corner.tsx";
import { canInvite, invite, OrderLink } from "./invite.tsx";
import { LittleOne } from "./little-one.tsx";
import { Play, usualOrder } from "./play.tsx";
import { WaysBack } from "./ways-back.tsx";
import "./home.css";

export function Home({ footnote }: { footnote?: ComponentChild }) {
  const { can_deal } = plans.usual.arrangement.advice;
  useSignalEffect(() => plans.usual.follow());

  return (
    <div class="home">
      <Logo />
      <div class="big-pictures">
        <WhoButton />
        <DeckButton />
        <Play />
        <JourneyButton />
      </div>
      <div class="grown-ups">
        <div class="notes">
          <DeckLink />
          <OrderLink />
          <BigTableAdvice />
          {can_deal ? (
            <LikelyLength />
          ) : (
            <p class="length">{t("Snap needs at least two players.")}</p>
          )}
          <WaysBack />
          {footnote}
        </div>
        <div class="small-pictures">
          <SmallPicture
            picture="🧸"
            aria-label={t("Play with a little one")}
            onClick={() => openDialog(<LittleOne />)}
          >
            {t("Little one")}
          </SmallPicture>
          <SmallPicture picture="⏱️" onClick={() => openDialog(<Alone />)}>
            {t("On my own")}
          </SmallPicture>
          {canInvite() && (
            <SmallPicture picture="📱" onClick={() => invite(usualOrder())}>
              {t("Invite friends")}
            </SmallPicture>
          )}
          <SmallPicture picture={canInvite() ? "👋" : "🔗"} onClick={() => openDialog(<Join />)}>
            {canInvite() ? t("Join friends") : t("Paste a link")}
          </SmallPicture>
          <RulesButton />
        </div>
      </div>
      <div class="corner left">
        <RoundButton icon="🏆" words={t("Your shelf")} onClick={() => openDialog(<Shelf />)} />
        <LanguageButton />
      </div>
      <Corner />
    </div>
  );
}

function JourneyButton() {
  const { stars } = progressOf(soloist().person);
  const next = catalogue.ladder.find(({ bot }) => !stars[bot]) ?? soloist();

  const picture = (
    <>
      <Scene name={sceneOf(next.animal)} />
      <Creature animal={next.animal} mood="waiting" whole />
    </>
  );

  return (
    <BigPicture class="journey" picture={picture} onClick={goToMap}>
      {t("Journey")}
    </BigPicture>
  );
}
