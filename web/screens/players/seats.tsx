/** Who is at a table, or in the plan: a tile for each player, and those who only watch. */

import { useMemo, useState } from "preact/hooks";
import { hasController } from "../../buttons/own-controllers.ts";
import { catalogue } from "../../net/backend.ts";
import type { Knock, Player, Sit } from "../../net/types.ts";
import { whoIs } from "../../state/people.ts";
import { isAway, latecomers, playersAt } from "../../state/seats.ts";
import { newId } from "../../state/store.ts";
import { arrangement, ask, type Table, table } from "../../state/table.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog, Question } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Name, peopleOf, personsName } from "../../ui/players.tsx";
import { Sign } from "../../ui/sign.tsx";
import { said, t, tn } from "../../words/words.ts";
import { helpInWords } from "./help.tsx";
import { isHere } from "./identity.tsx";
import { Likeness } from "./likeness.tsx";
import { PlayerDialog } from "./player.tsx";
import { TakeSeat } from "./take-seat.tsx";
import "./seats.css";

export function Seats() {
  const { players, rights, advice } = arrangement.value;
  const [removed, setRemoved] = useState<{ player: Player; sit: Sit }>();
  const isGone = removed && players.every(({ animal }) => animal !== removed.player.animal);

  const open = (player: Player) => {
    const { bot, auto_flip, part } = player;
    const owners = rights.owns && { bot, help_ms: advice.help_ms[player.id] };
    const sit: Sit = { type: "sit", ...whoIs(player), auto_flip, part, ...owners };

    openDialog(<PlayerDialog player={player} onRemoved={() => setRemoved({ player, sit })} />);
  };

  const putBack = (sit: Sit) => {
    ask(sit);
    setRemoved(undefined);
  };

  return (
    <section class="stack seats">
      <div class="tiles" data-count={players.length}>
        {players.map((player) => (
          <Tile key={player.id} player={player} open={() => open(player)} />
        ))}
      </div>
      <div class="stack seat-notes">
        {isGone && !rights.no_seat && (
          <Button icon="↩️" onClick={() => putBack(removed.sit)}>
            {t("Put {name} back", { name: personsName(removed.player) })}
          </Button>
        )}
        {rights.no_seat ? (
          players.some(isHere) && <p class="hint">{said(rights.no_seat)}</p>
        ) : (
          <Adders />
        )}
        {table.value && rights.owns && <Onlookers at={table.value} />}
      </div>
    </section>
  );
}

function Adders() {
  const { players, rights, advice, kind } = arrangement.value;
  const isMember = rights.owns || players.some(isHere);

  // Until the players change, a second press asks for the same person, and so is dropped.
  const seated = players.map(({ id, bot }) => `${id} ${bot}`).join();
  const next = useMemo(() => ({ after: seated, person: newId() }), [seated]);

  const addPerson = () => {
    if (isMember && kind === "usual") ask({ type: "sit", person: next.person, help_ms: 0 });
    else openDialog(<TakeSeat />);
  };

  return (
    <div class="row">
      <Button icon="🙂" onClick={addPerson}>
        {t("Add a person")}
      </Button>
      {rights.owns && (
        <Button
          icon="🤖"
          onClick={() => ask({ type: "sit", bot: advice.free_bots[0], help_ms: 0 })}
        >
          {t("Add a bot")}
        </Button>
      )}
    </div>
  );
}

function Tile({ player, open }: { player: Player; open: () => void }) {
  const { rights, advice } = arrangement.value;
  const mayChange = rights.changes.includes(player.id) || !table.value;

  const isDozing = table.value && isAway(table.value.setup, player);

  const facts = [
    player.bot ? t("Bot") : whereIs(player),
    player.stood_in && t("standing in"),
    ...(table.value ? factsAt(table.value, player) : []),
    helpInWords(advice.help_ms[player.id]),
  ];

  return (
    <button
      type="button"
      class="tile"
      disabled={!mayChange && !rights.relieves.includes(player.id)}
      onClick={mayChange ? open : () => offerBot(player)}
    >
      <Likeness animal={player.animal} mood={isDozing ? "dozy" : "waiting"} />
      <Name of={player} />
      {isHere(player) && hasController(player) && (
        <span class="has-controller">
          <Icon of="🎮" />
        </span>
      )}
      <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
    </button>
  );
}

function whereIs(player: Player) {
  if (!table.value || isHere(player)) return t("Here");
  return isAway(table.value.setup, player) ? t("Away") : t("Joined");
}

function factsAt({ setup }: Table, { id, wins }: Player) {
  const hosts = playersAt(setup, setup.host)[0]?.id === id;

  return [
    hosts && (setup.host === setup.owner ? t("host") : t("host for now")),
    wins && tn("{count} win", "{count} wins", wins),
    latecomers(setup).some((late) => late.id === id) && t("next game"),
  ];
}

/** All that an acting host may do about someone else's player. */
function offerBot(player: Player) {
  openDialog(
    <Question
      title={t("{name} is away", { name: personsName(player) })}
      warning={t("They can take over when they are back.")}
      yes={t("Let a bot play")}
      act={() => ask({ type: "sit", id: player.id, bot: catalogue.relief_bot })}
    />,
  );
}

/** For the owner: the devices that watch, each with the sign that it shows, and those put out. */
function Onlookers({ at: { setup, standing } }: { at: Table }) {
  const { watchers = [], removed = [] } = setup;
  const signOf = (device: string) => (
    <Sign of={standing.signs.find((sign) => sign.device === device) as Knock} />
  );
  if (!watchers.length && !removed.length) return null;

  return (
    <>
      {watchers.length > 0 && (
        <p class="hint">
          {tn(
            "{count} device is watching. It shows its sign between games.",
            "{count} devices are watching. Each shows its sign between games.",
            watchers.length,
          )}
        </p>
      )}
      <div class="onlookers">
        {watchers.map((device) => (
          <Button key={device} onClick={() => ask({ type: "configure", remove: device })}>
            {t("Remove watcher")} {signOf(device)}
          </Button>
        ))}
        {removed.map(({ device, names }) => (
          <Button key={device} icon="🚪" onClick={() => ask({ type: "configure", admit: device })}>
            {names.length
              ? t("Let {names} back in", { names: peopleOf(names.map((name) => ({ name }))) })
              : [t("Let a watcher back in"), " ", signOf(device)]}
          </Button>
        ))}
      </div>
    </>
  );
}
