import { face } from "./cards.js";
import { h } from "./dom.js";

export function logo() {
  return h(
    "header.logo",
    {},
    h(".pair", { "aria-hidden": true }, face("8H", false), face("8S", false)),
    h("h1", {}, "Snap!"),
  );
}
