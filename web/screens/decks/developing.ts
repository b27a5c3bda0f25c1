/** Making a card's photo from any picture. Only its pixels are kept, so its place and date go. */

import { catalogue } from "../../net/backend.ts";
import { type Bytes, holdPhoto } from "../../state/photos.ts";

/** The point of a picture that is at the card's middle, from 0 to 1. At a zoom of 1 it just fills the card. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

export const MOST_ZOOM = 4;
export const FILLING: Crop = { x: 0.5, y: 0.5, zoom: 1 };

/** Drawings and screenshots, of which no edge can be spared. */
const SHOWN_WHOLE = /png|gif|svg/;
const QUALITIES = [0.85, 0.7, 0.5, 0.3, 0.1];

/** An image element turns a sideways photo upright. A data address would be slow for a huge one. */
export async function imageOf(file: Blob) {
  const image = new Image();
  try {
    await new Promise((onload, onerror) =>
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }),
    );
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function firstCrop(file: Blob, image: HTMLImageElement): Crop {
  return { ...FILLING, zoom: SHOWN_WHOLE.test(file.type) ? leastZoom(image) : 1 };
}

/** At which all of it shows. */
export function leastZoom(image: HTMLImageElement) {
  return 1 / Math.max(...spanOf(image, 1));
}

/** How many cards wide and high it is. */
export function spanOf({ naturalWidth, naturalHeight }: HTMLImageElement, zoom: number) {
  const [width, height] = catalogue.photo_size;

  // A drawing may have no size of its own.
  const [across, down] = [(naturalWidth || width) / width, (naturalHeight || width) / height];
  return [across, down].map((span) => (span * zoom) / Math.min(across, down));
}

/** It leaves no gap at an edge that it could fill. */
export function within(image: HTMLImageElement, crop: Crop): Crop {
  const zoom = Math.min(Math.max(crop.zoom, leastZoom(image)), MOST_ZOOM);
  const [x, y] = spanOf(image, zoom).map((span, axis) => {
    const edge = Math.min(0.5 / span, 0.5);
    return Math.min(Math.max(axis ? crop.y : crop.x, edge), 1 - edge);
  });
  return { x, y, zoom };
}

export function draw(canvas: HTMLCanvasElement, image: HTMLImageElement, { x, y, zoom }: Crop) {
  const [width, height] = catalogue.photo_size;
  const [across, down] = spanOf(image, zoom);
  const pen = Object.assign(canvas, { width, height }).getContext("2d") as CanvasRenderingContext2D;

  // A JPEG would show what is transparent as black.
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.scale(width, height);
  pen.drawImage(image, 0.5 - x * across, 0.5 - y * down, across, down);
}

/** Gives its name. */
export async function develop(image: HTMLImageElement, crop: Crop) {
  const canvas = document.createElement("canvas");
  draw(canvas, image, crop);

  for (const quality of QUALITIES) {
    const jpeg = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, "image/jpeg", quality),
    );
    if (jpeg && jpeg.size <= catalogue.largest_photo) {
      return holdPhoto(new Uint8Array(await jpeg.arrayBuffer()) as Bytes);
    }
  }
  throw new RangeError("It does not fit in a card's bytes.");
}
