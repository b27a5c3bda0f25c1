/** Starts the page that a server serves. */

import { serverBackend } from "./net/server.ts";
import { startPage } from "./screens/page.tsx";
import { settings } from "./state/store.ts";

startPage(serverBackend(() => settings.value.token));
