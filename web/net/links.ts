/** What a link carries after its #, which a browser sends to no server: a deck, or a table's key. */

import { backend, catalogue } from "./backend.ts";

/** A mail program may have escaped the = sign, and a messenger the #, which leaves a query. */
export function inAddress(name: "deck" | "key" | "order") {
  return location.href.match(new RegExp(`(?:#|%23)${name}(?:=|%3D)([\\w-]*)`, "i"))?.[1];
}

/** Some messengers escape a link's #, which puts all that follows it in the path. */
export function unescaped(address: string) {
  return address.replace(/\/%23(?=(deck|order)(=|%3D))/i, "/#");
}

export function withKey(address: string, key?: string) {
  return key ? `${address}#key=${key}` : address;
}

/** People leave the last slash off a server's address. */
export function withSlash(address: string) {
  return address.replace(/\/?$/, "/");
}

/** The first screen's address, as other devices can reach it if they can at all. */
export function addressToShare() {
  const own = new URL(backend.addressOf(), location.href).href;
  return new URL((isOwn(own) && catalogue.guest_address) || own).href;
}

/** Whether another device that opened this address would be asking itself. */
export function isOwn(address: string) {
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(address).hostname);
}
