/** The first screen: who, which deck, and Play. */

import { useSignalEffect } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isStarting, startTable } from "../../state/navigation.ts";
import { plans } from "../../state/plans.ts";
import { RoundButton } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { PlayMark } from "../../ui/icon.tsx";
import { Logo } from "../../ui/logo.tsx";
import { BigPicture, SmallPicture } from "../../ui/pictures.tsx";
import { t } from "../../words/words.ts";
import { DeckButton } from "../decks/decks.tsx";
import { DeckLink, linkFollowed } from "../decks/link.tsx";
import { Join } from "../lobby/join.tsx";
import { WhoButton } from "../players/who.tsx";
import { Shelf } from "../results/shelf.tsx";
import { BigTableAdvice, LikelyLength, RulesButton, ShortGameButton } from "../rules/rules.tsx";
import { Corner } from "./corner.tsx";
import { canInvite, invite, OrderLink } from "./invite.tsx";
import { LittleOne } from "./little-one.tsx";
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
        <Play disabled={!can_deal} />
      </div>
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
        <ShortGameButton />
        <SmallPicture
          picture="🧸"
          aria-label={t("Play with a little one")}
          onClick={() => openDialog(<LittleOne />)}
        >
          {t("Little one")}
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
      <div class="corner left">
        <RoundButton icon="🏆" words={t("Your shelf")} onClick={() => openDialog(<Shelf />)} />
      </div>
      <Corner />
    </div>
  );
}

function Play({ disabled }: { disabled: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);

  return (
    <BigPicture
      ref={button}
      class="play"
      picture={<PlayMark />}
      disabled={disabled}
      aria-busy={isStarting.value}
      onClick={() => startTable(usualOrder())}
    >
      {isStarting.value ? t("Wait…") : t("Play")}
    </BigPicture>
  );
}

/** A quick press must not deal the deck from before a link. */
async function usualOrder() {
  await linkFollowed();
  return plans.usual.order();
}
