/** The face-up cards, which are drawn before play and put in their places by hand. */

import type { Signal } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../net/types.ts";
import { Card, type Pack } from "../ui/faces.tsx";

const CARDS = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** Gives a fresh copy of a card's face. */
export type Cards = (card: string) => Element;

/** Finds one pile in a view: its top card, and how many it holds. */
export type TopIn = (view: View) => [string, number] | null | undefined;

/** A flip then has nothing to work out. Preact cannot do this while it draws a component. */
export function prepareCards(pack: Pack, twoWay: boolean): Cards {
  const faces = new Map(
    CARDS.map((card) => [card, drawn(<Card card={card} pack={pack} twoWay={twoWay} />)]),
  );

  // A card from a further pack, such as "8H2", looks like the first.
  return (card) => faces.get(card.slice(0, 2))?.cloneNode(true) as Element;
}

interface PileProps {
  class: string;
  cards: Cards;
  faces: Signal<View>;
  topIn: TopIn;
  onPointerDown: (event: PointerEvent) => void;
  /** The digit that slaps it. */
  "data-key"?: number;
  /** What lies over the card. */
  children?: ComponentChild;
}

export function Pile({ cards, faces, topIn, ...rest }: PileProps) {
  const element = useRef<HTMLDivElement>(null);
  const face = useRef<Element | undefined>(undefined);

  useLayoutEffect(() => {
    const pile = element.current as HTMLDivElement;
    let laid: string;

    return faces.subscribe((view) => {
      const [card, count = 0] = topIn(view) ?? [];
      if (laid === `${card} ${count}`) return;

      laid = `${card} ${count}`;
      face.current?.remove();
      face.current = card ? pile.appendChild(cards(card)) : undefined;
      pile.style.setProperty("--depth", String(count));
    });
  }, [cards, faces]);

  return <div ref={element} {...rest} />;
}

function drawn(content: ComponentChild) {
  const holder = document.createElement("div");

  render(content, holder);
  const copy = holder.children[0].cloneNode(true);
  render(null, holder);
  return copy;
}
