/** What a link carries after its #, which a browser sends to no server: a deck, or a table's key. */

import { backend, catalogue } from "./backend.js";

/** What follows #deck= in the page's address. A mail program may have escaped the = sign. */
export function deckInAddress() {
  return location.hash.match(/^#deck(?:=|%3D)(.+)/i)?.[1];
}

/** @param {string} text An invitation, or a message with one in it. */
export function keyIn(text) {
  return text.match(/#key(?:=|%3D)([\w-]+)/i)?.[1];
}

/**
 * @param {string} address
 * @param {string} [key]
 */
export function withKey(address, key) {
  return key ? `${address}#key=${key}` : address;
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
