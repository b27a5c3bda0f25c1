/** When the table's news is drawn. A face appears whole in one frame, and that frame is stamped. */

import { batch } from "@preact/signals";
import type { Presses } from "../buttons/presses.ts";
import type { Miss, Roll, View } from "../net/types.ts";
import { miss, roll, view } from "../state/table.ts";

interface Painter {
  /** Takes away whatever would hide a card. */
  uncover(): void;
  /** Draws all that is not raced for. */
  show(view: View, frame: number): void;
  answer(roll: Roll): void;
  miss(miss: Miss): void;
}

/** It returns its undoing. */
export function followInFrames({ faces, stopwatch }: Presses, painter: Painter) {
  let shown: { view?: View; roll?: Roll } = {};
  const misses: Miss[] = [];
  let request = 0;

  function askForFrame() {
    const now = view.peek();
    if (request) return;

    if (now && isPlainFlip(now, shown.view)) showAlone(now);
    else request = requestAnimationFrame(showAll);
  }

  /** A flipped card has a frame to itself, so that a slow device shows it as soon as it can. */
  function showAlone(flip: View) {
    painter.uncover();
    faces.value = flip;

    request = requestAnimationFrame((frame) => {
      stopwatch.stamp(flip, frame);
      request = requestAnimationFrame(showAll);
    });
  }

  function showAll(frame: number) {
    batch(() => paint(frame));
  }

  function paint(frame: number) {
    const [before, now] = [shown, { view: view.value, roll: roll.value }];
    [shown, request] = [now, 0];

    if (now.view && now.view !== before.view) {
      faces.value = now.view;
      stopwatch.stamp(now.view, frame);
      painter.show(now.view, frame);
    }

    // Only a page that is drawing may answer a roll.
    if (now.roll && now.roll !== before.roll) painter.answer(now.roll);
    for (const each of misses.splice(0)) painter.miss(each);
  }

  const undoings = [
    view.subscribe(askForFrame),
    roll.subscribe(askForFrame),
    miss.subscribe((heard) => {
      if (heard) misses.push(heard);
      askForFrame();
    }),
    () => cancelAnimationFrame(request),
  ];

  return () => {
    for (const undo of undoings) undo();
  };
}

function isPlainFlip({ event, verdict, showing }: View, before?: View) {
  return event === "flip" && !verdict && showing - 1 === before?.showing;
}
