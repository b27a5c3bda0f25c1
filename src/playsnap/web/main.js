/** Starts the page: at a table if the address names one, or else on the first screen. */

import { backend, useBackend } from "./client/backend.js";
import { loadPrefs, watchPrefs } from "./client/prefs.js";
import { serverBackend } from "./client/server.js";
import { allowSound } from "./play/sound.js";
import { showHome } from "./setup/home.js";
import { TablePage } from "./table-page.js";
import { complain, redrawDialogs } from "./ui/dialog.js";

addEventListener("popstate", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("unhandledrejection", (event) => complain(event.reason));

loadPrefs();
watchPrefs(redrawDialogs);
allowSound();

useBackend(serverBackend).then(() => {
  const code = backend.codeInAddress();

  if (code) new TablePage(code);
  else showHome((code, opening) => new TablePage(code, opening));
});
