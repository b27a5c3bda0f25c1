/** Starts the page: at a table if the address ends in its code, or else on the first screen. */

import { complain } from "./dialog.js";
import { showHome } from "./home.js";
import { Visit } from "./visit.js";

const code = location.pathname.split("/").at(-1);

addEventListener("popstate", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("unhandledrejection", (event) => complain(event.reason));

if (code) {
  new Visit(code);
} else {
  showHome();
}
