/** Help and the settings, in the same corner of the first screen and of the lobby. */

import { emoji, h } from "../ui/dom.js";
import { openHelp } from "./help.js";
import { roundPicture } from "./pictures.js";
import { openSettings } from "./settings.js";

/** @import { Table } from "../client/table.js" */

/** @param {Table} table */
export function corner(table) {
  return h(
    ".corner.right",
    {},
    roundPicture("help", "?", "How to play", () => openHelp(table.setup.rules, table.setup)),
    roundPicture("settings", emoji("⚙️"), "Settings", () => openSettings(table)),
  );
}
