"""Where one page stands at its table. It is told this before each setup, and works nothing out."""

from playsnap.page.planning import Advice, advice_on
from playsnap.table.choices import Kind
from playsnap.table.knocks import sign_of
from playsnap.table.messages import Message, Outing, Part
from playsnap.table.permissions import Rights, rights_of
from playsnap.table.plan import Plan, plan_to_keep
from playsnap.table.table import Table
from playsnap.table.views import Knock, Unfetched


class Standing(Message, frozen=True):
    done: int  # the number of the last of its requests that the table has carried out
    round: int  # it grows with each deal, and each return to the lobby
    kind: Kind
    outing: Outing | None
    is_practice: bool
    rights: Rights
    advice: Advice
    champions: tuple[int, ...]  # these three are players' ids
    left_out: tuple[int, ...]  # by a deal `without_absent`
    relieved: tuple[int, ...]  # or played by a bot
    follows_ladder: bool  # the next deal may bring another opponent
    sets_bests: bool  # nobody has a handicap
    invited: Part  # the part that a little one's table is waiting for
    sign: Knock  # this device's, by which the owner can tell it from the others
    signs: tuple[Knock, ...]  # for the owner: of those that watch, and those that were removed
    plan: Plan | None  # for the owner
    unfetched: tuple[Unfetched, ...]  # of earlier games, whose ends this device missed


def standing_of(table: Table, device: str) -> Standing:
    room, seating, choices = table.room, table.room.seating, table.room.choices
    left_out, relieved = room.absent(device)
    invited, access = seating.awaited(), room.access
    owns = device == access.owner
    seatless = (*room.watchers, *(each.device for each in access.removed)) if owns else ()

    return Standing(
        done=table.done.get(device, 0),
        round=table.round,
        kind=choices.kind,
        outing=choices.outing,
        is_practice=choices.is_practice,
        rights=rights_of(room, device, table.is_dealt),
        advice=advice_on(room),
        champions=seating.champions(choices.first_to),
        left_out=tuple(player.id for player in left_out),
        relieved=tuple(player.id for player in relieved),
        follows_ladder=room.follows_ladder,
        sets_bests=room.sets_bests,
        invited=invited.part if invited else "",
        sign=sign_of(device, access.key),
        signs=tuple(sign_of(each, access.key) for each in seatless),
        plan=plan_to_keep(room) if owns else None,
        unfetched=tuple(
            each
            for each in table.unfetched
            if each.player.device == device and each.round != table.round
        ),
    )
