/** Our fonts and pictures, as styles for a printed page. sheet/supplies.py does this for a file. */

import { asAddress, loadPhoto } from "../../state/photos.ts";
import { FONTS, pictureOf, supply } from "../../ui/supplies.ts";

const PHOTO = /data-photo="[0-9a-f]{32}"/g;

export async function suppliesFor(html: string) {
  const keys = [...new Set(html.match(/data-picture="[\w-]+/g))].map((mark) => mark.split('"')[1]);
  await supply(keys.map(emojiOf), FONTS.cards);

  const photos = await Promise.all([...new Set(html.match(PHOTO))].map(photo));
  return [...fonts(), ...keys.map(picture), ...photos].join("\n");
}

/** Its words stand in for one that this device lacks. */
async function photo(mark: string) {
  const address = asAddress(await loadPhoto(mark.split('"')[1]));
  return address && `[${mark}] { content: url(${address}); }`;
}

/** The page's own rules, whose addresses are relative to its style sheet. */
function fonts() {
  return [...document.styleSheets].flatMap(({ cssRules, href }) =>
    [...cssRules]
      .filter((rule) => rule instanceof CSSFontFaceRule)
      .map(({ cssText }) => cssText.replace("./", new URL(".", href ?? location.href).href)),
  );
}

function picture(key: string) {
  const { body, hue } = pictureOf(emojiOf(key)) ?? {};
  if (!body) return "";

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`;
  const address = `data:image/svg+xml;base64,${btoa(svg)}`;
  return `[data-picture="${key}"] { content: url(${address}); width: 1.25em; }
    [data-colour="${key}"] { --hue: ${hue}; --ink: 1; }`;
}

/** With a selector, so that it is taken for a picture. */
function emojiOf(key: string) {
  const [first, ...rest] = key.split("-").map((point) => Number.parseInt(point, 16));
  return String.fromCodePoint(first, 0xfe0f, ...rest);
}
