/** The devices that are knocking, for the table's owner to let in or turn away. */

import { button } from "../ui/controls.js";
import { emoji, h, refill, set } from "../ui/dom.js";
import { avatar } from "../ui/players.js";

/** @import { Send } from "../client/backend.js" */
/** @import { Knock } from "../client/types.js" */

/** A finger that lands any sooner than this after a change was aimed at what was there before. */
const SETTLE_MS = 1000;

/** A knock keeps its place while others come and go, so that no tap lets in the wrong one. */
export class Door {
  /** For a game in play, where there is no room for the list. */
  badge = h("span.knock-badge", { role: "img", hidden: true });

  /** @type {((Knock & { isSettled?: boolean }) | undefined)[]} */
  #places = [];
  #more = 0;
  #closing = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Knock[]} knocks */
  hear(knocks, more = 0) {
    const places = this.#places.map((old) =>
      knocks.some(({ device }) => device === old?.device) ? old : undefined,
    );

    for (const knock of knocks) {
      if (places.some((old) => old?.device === knock.device)) continue;
      places[[...places, undefined].indexOf(undefined)] = this.#unsettled(knock);
    }

    // A longer list may have moved on the screen. It gets no shorter until it is empty.
    const hasGrown = places.length > this.#places.length;
    this.#places = hasGrown ? places.map((knock) => knock && this.#unsettled(knock)) : places;
    this.#more = more;

    // The list lingers, or a double tap would land on whatever moves up in its place.
    clearTimeout(this.#closing);
    if (!knocks.length) this.#closing = this.#onceSettled(() => this.#places.splice(0));

    const count = knocks.length + more;
    set(this.badge, { hidden: !count, "aria-label": `${count} knocking` });
    refill(this.badge, [count], () => [emoji("🔔"), count]);
    this.#draw();
  }

  /** It keeps itself up to date, since a control that is drawn again in mid-press is not pressed. */
  list() {
    const parts = [h("p", { role: "status" }), h("ul")];
    return this.#fill(h(".door", { role: "group", "aria-label": "Knocking" }, parts));
  }

  /** @param {Knock} knock */
  #unsettled(knock) {
    const place = { ...knock, isSettled: false };
    this.#onceSettled(() => Object.assign(place, { isSettled: true }));
    return place;
  }

  /** @param {() => void} change */
  #onceSettled(change) {
    return setTimeout(() => {
      change();
      this.#draw();
    }, SETTLE_MS);
  }

  #draw() {
    for (const list of document.querySelectorAll(".door")) {
      this.#fill(/** @type {HTMLElement} */ (list));
    }
  }

  /** @param {HTMLElement} list */
  #fill(list) {
    const [words, row] = list.children;
    const more = this.#more ? ` ${this.#more} more waiting.` : "";

    list.hidden = !this.#places.length;
    refill(words, [more], () => [h("b", {}, "Knock, knock!"), more || " Ask their number."]);

    if (list.hidden) row.replaceChildren();
    this.#places.forEach((knock, place) => {
      const item = row.children[place] ?? row.appendChild(h("li"));
      refill(item, [knock], () => (knock ? this.#answers(knock) : []));
    });

    return list;
  }

  /** @param {Knock & { isSettled?: boolean }} knock */
  #answers({ device, animal, number, isSettled }) {
    const admit = () => this.#send({ type: "configure", admit: device });
    const refuse = () => this.#send({ type: "configure", remove: device });
    const disabled = !isSettled;

    const yes = button(`let-in-${device}`, "Let in ", admit, { look: "primary", disabled });
    const no = button(`turn-away-${device}`, "✕", refuse, { disabled });

    yes.append(knockSign({ animal, number }));
    set(no, { "aria-label": `Turn away ${animal} ${number}` });
    return [yes, no];
  }
}

/**
 * What tells one knock from another, the same on the guest's screen and the owner's.
 * @param {Pick<Knock, "animal" | "number">} knock
 */
export function knockSign({ animal, number }) {
  return h("span.knock-sign", {}, avatar({ animal }), h("span.unseen", {}, `${animal} `), number);
}
