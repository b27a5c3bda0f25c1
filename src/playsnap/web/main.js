/** Starts the page that a server serves. */

import { serverBackend } from "./client/server.js";
import { startPage } from "./start.js";

startPage(async () => serverBackend);
