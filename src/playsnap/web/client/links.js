/** Where a deck's link leads, which is the same for every backend: the first screen. */

import { backend, catalogue } from "./backend.js";

/** What follows #deck= in the page's address. A mail program may have escaped the = sign. */
export function deckInAddress() {
  return location.hash.match(/^#deck(?:=|%3D)(.+)/i)?.[1];
}

/** The first screen's address, as other devices can reach it if they can at all. */
export function addressToShare() {
  const own = new URL(backend.addressOf(), location.href).href;
  return new URL((isOwn(own) && catalogue.guest_address) || own).href;
}

/**
 * Whether another device that opened this would be asking itself.
 * @param {string} address
 */
export function isOwn(address) {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(address).hostname);
}
