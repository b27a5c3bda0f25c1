/** What a person has asked of a table, kept until it is known to have been heard. */

/** @import { Configure, Host, Leave, News, Request, Setup, Sit, Unseat, View } from "./types.js" */

/**
 * @typedef {Sit | Unseat | Leave | Configure | Host} Errand
 * @typedef {Pick<Setup, "players" | "dealt" | "slow">} Seats
 */

const KINDS = ["sit", "unseat", "leave", "configure", "host"];

/**
 * The rest, such as a flip or a call, would mean nothing a moment later.
 * @param {Request} request
 * @returns {request is Errand}
 */
export function isErrand(request) {
  return KINDS.includes(request.type);
}

export class Errands {
  /** @type {{ errand: Errand, moment: string }[]} Oldest first. */
  #open = [];
  #device = "";
  /** @type {Seats} */
  #setup = { players: [], dealt: 0 };
  /** @type {Partial<View>} */
  #view = {};
  /** The seats before any open errand could have changed them. */
  #before = this.#setup;

  get areOpen() {
    return this.#open.length > 0;
  }

  /** @param {News} news */
  note(news) {
    if (news.type === "welcome") this.#device = news.device;
    if (news.type === "setup") this.#setup = news;
    if (news.type === "view") this.#view = news;
  }

  /** @param {Errand} errand */
  add(errand) {
    if (!this.areOpen) this.#before = this.#setup;
    this.#open.push({ errand, moment: this.#moment() });
  }

  /** The table has dealt with the oldest. */
  confirm() {
    this.#open.shift();
    this.#before = this.#setup;
  }

  /**
   * Closes them all, once a new connection has told how the table stands. That shows which of them
   * got through, since a table hears no more from the old connection.
   * @returns {{ again: Errand[], isAnyTooLate: boolean }}
   */
  review() {
    // Someone who sees nothing happen presses again.
    const texts = this.#open.map(({ errand }) => JSON.stringify(errand));
    const open = this.#open.splice(0).filter((_, at) => texts.lastIndexOf(texts[at]) === at);

    const sits = open.filter(({ errand }) => errand.type === "sit" && errand.id === undefined);
    const devices = [
      this.#device,
      "",
      ...sits.map(({ errand }) => "device" in errand && errand.device),
    ];
    const seated = this.#setup.players.filter(
      ({ id, device }) =>
        devices.includes(device) && !this.#before.players.some((old) => old.id === id),
    );
    const answered = sits.slice(0, seated.length);

    // What follows an errand that is undone cannot have been heard, however things look.
    const first = open.findIndex((each) => !answered.includes(each) && !this.#isSo(each.errand));
    const undone = first < 0 ? [] : open.slice(first).filter((each) => !answered.includes(each));

    const timely = undone.filter(
      ({ errand, moment }) =>
        moment === this.#moment() || !["host", "unseat"].includes(errand.type),
    );
    const late = undone.filter((each) => !timely.includes(each));

    return {
      again: timely.map(({ errand }) => errand),
      isAnyTooLate: late.some(({ errand }) => !this.#isSo(errand)),
    };
  }

  /** No showing is in two games, and a game's wins tell the lobby after it from the one before. */
  #moment() {
    const { dealt, players } = this.#setup;
    const wins = players.reduce((sum, player) => sum + player.wins, 0);

    return dealt ? `showing ${this.#view.showing}` : `lobby ${wins}`;
  }

  /**
   * Whether the table is already as the errand would have it.
   * @param {Errand} errand
   */
  #isSo(errand) {
    const { type, ...wanted } = errand;
    const { players, dealt } = this.#setup;
    const { paused, winners } = this.#view;
    const player = players.find(
      ({ id, leaving }) => "id" in errand && id === errand.id && !leaving,
    );

    if (errand.type === "sit") return player && has(player, wanted);
    if (errand.type === "unseat") return !player;
    if (errand.type === "configure")
      return has({ first_to: 0, ...namingDeck(this.#setup) }, namingDeck(wanted));
    if (errand.type === "leave") return false; // it does no harm twice

    const isOn = dealt > 0 && !winners;
    return {
      deal: isOn,
      lobby: !dealt,
      pause: !isOn || paused,
      resume: !isOn || !paused,
      count: !isOn,
      skip: !isOn,
      hurry: !this.#setup.slow?.length,
    }[errand.do];
  }
}

/**
 * A table is sent a whole deck, and tells only of its cover.
 * @param {Record<string, any>} choices
 */
function namingDeck(choices) {
  return "deck" in choices ? { ...choices, deck: choices.deck?.name } : choices;
}

/**
 * @param {Record<string, unknown>} thing
 * @param {object} wanted
 */
function has(thing, wanted) {
  return Object.entries(wanted).every(
    ([key, value]) => JSON.stringify(thing[key]) === JSON.stringify(value),
  );
}
