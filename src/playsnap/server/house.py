"""All the tables of one server: making them, finding them by code, and forgetting them."""

import gc
import hashlib
import secrets
import unicodedata
from collections import Counter

from playsnap.game.errors import SnapError
from playsnap.server import limits, memory
from playsnap.server.limits import Allowance, LimitError
from playsnap.server.line import Line
from playsnap.server.room import Room
from playsnap.server.settings import Settings
from playsnap.store import Store
from playsnap.table.effects import Saved
from playsnap.table.seating import Seating
from playsnap.voice import Listener

LOOKALIKES = str.maketrans("oil", "011")


class UnknownCodeError(SnapError):
    pass


def read_code(typed: str) -> str:
    characters = typed.lower().translate(LOOKALIKES)
    return "".join(str(unicodedata.digit(c, c)) for c in characters if c.isalnum())


def device_of(token: str) -> str:
    """A device's public name. The token cannot be had from it."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:24]


class House:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.listener = Listener()
        self.rooms: dict[str, Room] = {}  # only those that someone is connected to
        self.lines: set[Line] = set()
        self.departed = 0  # lines that have closed since garbage was last collected
        self.sockets: Counter[str] = Counter()  # by address
        self.connections: Counter[str] = Counter()
        self.requests = Allowance(limits.REQUESTS)
        self.work = Allowance(limits.WORK)
        self.clips = Allowance(limits.CLIPS)
        self.clips_by_address = Allowance(limits.CLIPS_PER_ADDRESS)
        self._new_tables = Allowance(limits.NEW_TABLES)
        self._wrong_codes = Allowance(limits.WRONG_CODES)

    def new_table(self, address: str) -> str:
        self._new_tables.spend(address)
        if len(self.store) >= limits.TABLES:
            raise LimitError("This server has no room for another table.")

        # A code is digits, since they spell nothing in any language.
        while True:
            code = f"{secrets.randbelow(1_000_000):06}"
            if self.store.create(code, Saved(Seating())):
                return code

    def room(self, typed: str, device: str, address: str) -> Room:
        """The room, if this device may enter it. A neighbour's guesses never bar a player."""
        code = read_code(typed)
        room = self.rooms.get(code)
        if room and not room.lines:  # it has failed, and its devices are still leaving
            room = None
        saved = room.table.saved if room else self.store.saved(code)

        if not saved:
            self._wrong_codes.spend(address)
            raise UnknownCodeError("No table has that code.")
        if device not in saved.seating.members():
            self._wrong_codes.check(address)

        if not room:
            self.requests.check(address)
            room = Room(code, saved, self.store, self.settings.holds)
            self.charge_for_replay(address, room)
        room.table.check_admits(device)
        return room

    def charge_for_replay(self, address: str, room: Room) -> None:
        if play := room.table.play:
            self.requests.charge(address, play.moves / limits.MOVES_PER_REQUEST)

    def tidy(self) -> None:
        for allowance in vars(self).values():
            if isinstance(allowance, Allowance):
                allowance.forget_rested()
        self.sockets, self.connections = +self.sockets, +self.connections
        # Collecting stops every table, so it waits until most devices have left.
        if self.departed > 10 * len(self.lines):
            self.departed = 0
            gc.collect()
        memory.give_back()
        self.store.forget(self.settings.keep_days, self.rooms)
