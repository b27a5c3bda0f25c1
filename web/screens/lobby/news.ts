/** Where this device stands at its table, and what has just changed about that, in words. */

import type { Player, Setup } from "../../net/types.ts";
import { dealtIn, latecomers, playersAt } from "../../state/seats.ts";
import type { Table } from "../../state/table.ts";
import { peopleOf, personsName } from "../../ui/players.tsx";
import { said, t, tn } from "../../words/words.ts";

interface Standing {
  icon: string;
  words: string;
  offer?: "seat" | "return";
  isWatching?: boolean;
}

/** Nothing, for a device whose people are simply playing. */
export function standingOf({ setup, standing, device }: Table): Standing | undefined {
  const { reclaims, no_seat, owns } = standing.rights;
  const here = playersAt(setup, device);

  if (reclaims.length) {
    const names = peopleOf(here.filter(({ id }) => reclaims.includes(id)));
    const words =
      here.length > 1
        ? t("A bot is playing for {names}.", { names })
        : t("A bot is playing for you.");
    return { icon: "🤖", words, offer: "return" };
  }

  if (!here.length) {
    const words = owns ? t("This screen only hosts.") : t("You are watching.");
    const watching = { icon: "📺", words, isWatching: true };
    return no_seat
      ? { ...watching, words: `${watching.words} ${said(no_seat)}` }
      : { ...watching, offer: "seat" };
  }

  if (here.every((player) => latecomers(setup).includes(player))) {
    return { icon: "⏳", words: t("You are in the next game.") };
  }
}

/** Empty, if nobody at another device is waiting. */
export function whoWaits({ setup, device }: Table, late = latecomers(setup)) {
  const others = late.filter((player) => player.device && player.device !== device);
  if (!others.length) return "";

  return tn(
    "{names} is waiting for the next game.",
    "{names} are waiting for the next game.",
    others.length,
    { names: peopleOf(others) },
  );
}

/** What this device must be told of a new setup. */
export function whatChanged(before: Table, now: Table) {
  return [hosting(before.setup, now), ...seating(before.setup, now)].filter(Boolean).join(" ");
}

/** A device goes by the name of its first player, if it has one. */
export function whoIsAt(setup: Setup, device = "") {
  return device && peopleOf(playersAt(setup, device).slice(0, 1));
}

function hosting(before: Setup, { setup, device }: Table) {
  if (setup.host === before.host && setup.owner === before.owner) return "";

  const [host, owner] = [whoIsAt(setup, setup.host), whoIsAt(setup, setup.owner)];
  const hosts = setup.host === device;

  if (setup.host !== setup.owner) {
    if (setup.owner === device) return t("{host} is the host while you are away.", { host });
    if (!owner)
      return hosts ? t("You are the host for now.") : t("{host} is the host for now.", { host });
    return hosts
      ? t("You are the host while {owner} is away.", { owner })
      : t("{host} is the host while {owner} is away.", { host, owner });
  }

  if (setup.owner !== before.owner) {
    return hosts ? t("You are the host now.") : t("{host} is the host now.", { host });
  }

  if (hosts) return t("You are the host again.");
  return host ? t("{host} is the host again.", { host }) : t("The host is back.");
}

function* seating(before: Setup, now: Table) {
  const { setup, device } = now;
  const earlier = ({ id }: Player) => before.players.find((old) => old.id === id);

  if (playersAt(before, device).length && !playersAt(setup, device).length) {
    yield t("You have no seat now, and are watching.");
  }

  for (const player of dealtIn(setup)) {
    const old = earlier(player);
    if (!old || old.device === device) continue;

    const name = personsName(player);

    if (player.leaving && !old.leaving && old.device)
      yield t("{name} has left the table.", { name });
    else if (player.stood_in && !old.stood_in)
      yield t("A bot is playing for {names}.", { names: name });
    else if (old.stood_in && !player.stood_in)
      yield t("{name} has taken over from the bot.", { name });
  }

  const arrived = latecomers(setup).filter((player) => !earlier(player));
  if (setup.host === device) yield whoWaits(now, arrived);
}
