"""Who may ask a table for what. docs/protocol.md lists the same rules."""

from msgspec import Struct

from playsnap.game.errors import IllegalError
from playsnap.game.rules import MAX_PLAYERS
from playsnap.table.choices import SET_BY_OUTING
from playsnap.table.messages import Change, Configure, Host, Sit, Unseat, Visible
from playsnap.table.player import Player
from playsnap.table.room import Room
from playsnap.table.views import Refusal, refusal
from playsnap.words import Sentence, say

GUEST_SEATS = MAX_PLAYERS // 2
HOSTS_ONLY = say("hosts_only", "Only the host can do that.")
OWNERS_ONLY = say(
    "owners_only",
    "This is someone else's table. While they are away, you can only keep the game going.",
)


class Rights(Struct, frozen=True):
    """What one device may do, so that its page offers no more."""

    hosts: bool  # deal, pause and resume
    owns: bool  # anything
    changes: tuple[int, ...]  # the ids of the players that it may change or unseat
    relieves: tuple[int, ...]  # and of those for whom it may let a bot play
    reclaims: tuple[int, ...]  # and of the bots whose seats it should be offered back
    no_seat: Refusal | None  # why it cannot seat another player
    is_missed: bool  # others, here or invited, would be left waiting if it just went away


def rights_of(room: Room, device: str, is_dealt: bool = False) -> Rights:
    players, why = room.seating.staying(), _why_no_seat(room, device)
    is_playing = device in room.seating.playing_devices()
    awaits_friends = not (room.access.locked or is_dealt)
    has_company = awaits_friends or bool(set(room.members) - {device})
    return Rights(
        hosts=device == room.host,
        owns=device == room.access.owner,
        changes=tuple(p.id for p in players if device in (p.device, room.access.owner)),
        relieves=tuple(p.id for p in players if _may_relieve(room, device, p)),
        reclaims=tuple(p.id for p in room.seating.at(device) if p.stood_in or not is_playing),
        no_seat=refusal(why) if why else None,
        is_missed=device in room.members and has_company,
    )


def check(room: Room, device: str, request: Change | Visible) -> None:
    if device == room.access.owner:
        return

    if not _is_own_business(room, device, request):
        if device != room.host:
            raise IllegalError(HOSTS_ONLY)
        if not _keeps_game_going(room, device, request):
            raise IllegalError(OWNERS_ONLY)
    elif isinstance(request, Sit) and request.id is None and (why := _why_no_seat(room, device)):
        raise IllegalError(why)


def _is_own_business(room: Room, device: str, request: Change | Visible) -> bool:
    match request:
        case Sit() if request.bot or request.handicap_ms is not None or request.device:
            return False
        case Sit() if request.help_ms:
            return False
        case Sit(id=int()) if request.part or request.help_ms is not None:
            return False
        case Sit(id=int(player)) | Unseat(id=player):
            return room.seating.player(player).device == device
    return not isinstance(request, Configure | Host)


def _keeps_game_going(room: Room, device: str, request: Change | Visible) -> bool:
    match request:
        case Host():
            return request.do != "count" and not (request.opponent or request.outing)
        case Sit(id=int(id), bot=bot) if bot and request == Sit(id, bot=bot):
            return _may_relieve(room, device, room.seating.player(id))
    return False


def _may_relieve(room: Room, device: str, player: Player) -> bool:
    is_playing = player.device != device and player.device in room.present
    may = device == room.access.owner or (device == room.host and not is_playing)
    return may and not (player.bot or room.choices.outing)


def _why_no_seat(room: Room, device: str) -> Sentence | None:
    if room.choices.outing:
        return SET_BY_OUTING
    if device == room.access.owner:
        return room.seating.why_full()
    if not room.seating.has_free_seat():
        return say(
            "no_seat",
            "All {most} seats are taken. You can watch, or ask the host to free one.",
            most=MAX_PLAYERS,
        )
    if why := room.seating.why_full():
        return why
    if room.access.locked and device not in room.access.owed_seats:
        return say(
            "seats_locked", "This table is locked. Ask its host to unlock it for you to sit."
        )

    seats = room.seating.devices().count(device)
    is_last_free = len(room.seating.staying()) == MAX_PLAYERS - 1
    if seats >= GUEST_SEATS or (seats and is_last_free):
        return say("ask_for_seat", "Ask the host to add another player on this device.")
    return None
