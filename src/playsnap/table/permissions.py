"""Who may ask a table for what. docs/protocol.md lists the same rules."""

from playsnap.game.errors import IllegalError
from playsnap.game.rules import MAX_PLAYERS
from playsnap.table.company import Company
from playsnap.table.messages import Configure, Host, Request, Sit, Unseat

GUEST_SEATS = MAX_PLAYERS // 2
HOSTS_ONLY = "Only the host can do that."
OWNERS_ONLY = "This is someone else's table. While they are away, you can only keep the game going."


def check(company: Company, device: str, request: Request) -> None:
    if device == company.access.owner:
        return

    if _is_own_business(company, device, request):
        if isinstance(request, Sit) and request.id is None:
            _check_room(company, device)
    elif device != company.stand_in:
        raise IllegalError(HOSTS_ONLY)
    elif not _keeps_game_going(company, device, request):
        raise IllegalError(OWNERS_ONLY)


def _is_own_business(company: Company, device: str, request: Request) -> bool:
    match request:
        case Sit() if request.bot or request.handicap_ms is not None or request.device:
            return False
        case Sit(id=int(player)) | Unseat(id=player):
            return company.seating.player(player).device == device
    return not isinstance(request, Configure | Host)


def _keeps_game_going(company: Company, device: str, request: Request) -> bool:
    match request:
        case Host():
            return request.do != "count"
        case Sit(id=int(id), bot=bot) if bot and request == Sit(id, bot=bot):
            player = company.seating.player(id)
            is_here = player.device != device and player.device in company.present
            return not (player.bot or is_here)
    return False


def _check_room(company: Company, device: str) -> None:
    if company.access.locked:
        raise IllegalError("This table is locked. Ask its host to unlock it for you to sit.")

    seats = company.seating.devices().count(device)
    is_last_free = len(company.seating.staying()) == MAX_PLAYERS - 1
    if seats >= GUEST_SEATS or (seats and is_last_free):
        raise IllegalError("Ask the host to add another player on this device.")
