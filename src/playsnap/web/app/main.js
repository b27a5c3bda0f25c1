/** Starts the page with no server. Only the built app runs this. */

import { startPage } from "../start.js";
import { appBackend } from "./backend.js";
import { takeNewRelease } from "./offline.js";

startPage(async () => {
  await takeNewRelease();
  return appBackend();
});
