/** A picture under a card-shaped window. It is dragged, or moved with the arrow keys. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../words/words.ts";
import { type Crop, draw, leastZoom, MOST_ZOOM, spanOf, within } from "./developing.ts";

const STEP = 0.05;
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

interface CropperProps {
  image: HTMLImageElement;
  crop: Crop;
  choose: (change: (old: Crop) => Crop) => void;
}

export function Cropper({ image, crop, choose }: CropperProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const finger = useRef<PointerEvent | undefined>(undefined);
  const hint = t("Drag the photo, or use the arrow keys, to crop it.");

  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement, image, crop), [image, crop]);

  /** In cards. */
  const move = ([right, down]: number[]) =>
    choose(({ x, y, zoom }) => {
      const [across, high] = spanOf(image, zoom);
      return within(image, { x: x - right / across, y: y - down / high, zoom });
    });

  const grab = (event: PointerEvent) => {
    canvas.current?.setPointerCapture(event.pointerId);
    finger.current = event;
  };

  const drag = (event: PointerEvent) => {
    const [last, card] = [finger.current, canvas.current as HTMLCanvasElement];
    if (last?.pointerId !== event.pointerId || !card.hasPointerCapture(event.pointerId)) return;

    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    finger.current = event;
    move([right / card.clientWidth, down / card.clientHeight]);
  };

  const nudge = (event: KeyboardEvent) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    move(ARROWS[event.key]);
  };

  return (
    <div class="cropper" data-repeats>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={hint}
        onPointerDown={grab}
        onPointerMove={drag}
        onKeyDown={nudge}
      />
      <label>
        {t("Zoom")}
        <input
          type="range"
          min={leastZoom(image)}
          max={MOST_ZOOM}
          step="any"
          value={crop.zoom}
          onInput={({ currentTarget: { valueAsNumber: zoom } }) =>
            choose((old) => within(image, { ...old, zoom }))
          }
        />
      </label>
      <p class="hint" aria-hidden>
        {hint}
      </p>
    </div>
  );
}
