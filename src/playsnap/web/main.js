/** Starts the page: at a table if the address ends in its code, or else on the first screen. */

import { showHome } from "./setup/home.js";
import { TablePage } from "./table-page.js";
import { complain } from "./ui/dialog.js";

const code = location.pathname.split("/").at(-1);

addEventListener("popstate", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("unhandledrejection", (event) => complain(event.reason));

if (code) {
  new TablePage(code);
} else {
  showHome();
}
