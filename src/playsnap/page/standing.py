"""Where one page stands at its table. It is told this before each setup, and works nothing out."""

from playsnap.page.planning import Advice, advice_on
from playsnap.table.choices import Kind
from playsnap.table.messages import Message, Part
from playsnap.table.permissions import Rights, rights_of
from playsnap.table.plan import Plan, plan_of, playable
from playsnap.table.table import Table


class Standing(Message, frozen=True):
    done: int  # the number of the last of its requests that the table has carried out
    round: int  # it grows with each deal, and each return to the lobby
    kind: Kind
    rights: Rights
    advice: Advice
    champions: tuple[int, ...]  # these three are players' ids
    left_out: tuple[int, ...]  # by a deal `without_absent`
    relieved: tuple[int, ...]  # or played by a bot
    follows_ladder: bool  # the next deal may bring another opponent
    sets_bests: bool  # nobody has a handicap
    invited: Part  # the part that a little one's table is waiting for
    plan: Plan | None  # for the owner


def standing_of(table: Table, device: str) -> Standing:
    room, seating, choices = table.room, table.room.seating, table.room.choices
    left_out, relieved = room.absent(device)
    invited = seating.awaited()

    return Standing(
        done=table.done.get(device, 0),
        round=table.round,
        kind=choices.kind,
        rights=rights_of(room, device),
        advice=advice_on(room),
        champions=seating.champions(choices.first_to),
        left_out=tuple(player.id for player in left_out),
        relieved=tuple(player.id for player in relieved),
        follows_ladder=room.follows_ladder,
        sets_bests=room.sets_bests,
        invited=invited.part if invited else "",
        plan=playable(plan_of(room)) if device == room.access.owner else None,
    )
