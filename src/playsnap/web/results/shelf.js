/** The shelf: whom each person at this device has beaten, and their best time and streak. */

import { catalogue } from "../client/backend.js";
import { everyone, forget } from "../client/progress.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { avatar, seconds } from "../ui/players.js";

/** @import { Progress } from "../client/progress.js" */

export function openShelf() {
  return openDialog("Shelf", (dialog) => {
    const people = everyone();
    if (!people.length) return [plank([]), h("p", {}, "Beat an animal, and it will sit here.")];

    return [
      people.map((person, place) =>
        shelfOf(person, place, () => askToForget(person, dialog.redraw)),
      ),
      h("p.hint", {}, "This is kept on this device, and nowhere else."),
      people.length > 1 &&
        button("forget-all", "Forget everyone", () => askToForget(undefined, dialog.redraw)),
    ];
  });
}

/**
 * @param {Progress} person
 * @param {number} place
 * @param {() => void} onForget
 */
function shelfOf(person, place, onForget) {
  const { name, bestMs, streak, beaten } = person;

  return h(
    ".shelf",
    { role: "group", "aria-label": name },
    h(
      "header",
      {},
      avatar(person),
      h("h3", {}, h("bdi", {}, name)),
      button(`forget-${place}`, "Forget", onForget, { look: "quiet" }),
    ),
    plank(beaten),
    h(
      ".row",
      {},
      bestMs !== null && h("p", {}, emoji("⚡"), " Best time ", h("b", {}, seconds(bestMs))),
      streak > 1 && h("p", {}, emoji("🔥"), " In a row ", h("b", {}, streak)),
    ),
  );
}

/** @param {number[]} beaten */
function plank(beaten) {
  const figures = catalogue.ladder.map(({ bot, name, picture }) => {
    const isBeaten = beaten.includes(bot);

    return h(
      "li",
      { "data-beaten": isBeaten },
      emoji(picture),
      h("span", {}, name),
      h("span.unseen", {}, isBeaten ? ", beaten" : ", not yet"),
    );
  });

  return h("ul.plank", {}, figures);
}

/**
 * @param {Progress | undefined} person With none, everyone.
 * @param {() => void} onForgotten
 */
function askToForget(person, onForgotten) {
  openDialog(person ? "Forget this shelf?" : "Forget everyone?", (dialog) => {
    const agree = () => {
      forget(person);
      dialog.close();
      onForgotten();
    };

    return [
      h("p", {}, "Best times, streaks and beaten animals go for good."),
      h(
        ".row",
        {},
        button("keep", "Keep it", () => dialog.close(), { look: "primary", autofocus: true }),
        button("forget", "Yes, forget", agree),
      ),
    ];
  });
}
