/** Starts the page that a server serves. */

import { unescaped } from "./net/links.ts";
import { serverBackend } from "./net/server.ts";
import { startPage } from "./screens/page.tsx";
import { settings } from "./state/store.ts";

history.replaceState(null, "", unescaped(location.href));
startPage(serverBackend(() => settings.value.token));
