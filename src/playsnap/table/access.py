"""Whose a table is, and which devices it lets in. A change gives a new value."""

from collections.abc import Sequence
from hmac import compare_digest
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

GUESTS_KEPT = 200
REMOVED_KEPT = 100
# Every setup lists those who were removed, so only the latest keep a few of their names.
REMOVED_NAMED, NAMES_KEPT = 10, 3


class Removed(Struct, frozen=True):
    device: str
    names: tuple[str, ...]  # of its players, if it had any


class Access(Struct, frozen=True):
    owner: str = ""
    key: str = ""  # the secret in the table's invitation
    by_code: bool = False  # the code alone lets a device in, while the owner is connected
    locked: bool = False
    guests: tuple[str, ...] = ()  # the devices that have been let in
    removed: tuple[Removed, ...] = ()
    owed_seats: tuple[str, ...] = ()  # a device for each seat that it may take back, locked or not
    is_given_up: bool = False  # the owner has left, so it passes to the next person who plays

    def is_key(self, key: str) -> bool:
        return bool(key) and key.isascii() and compare_digest(key, self.key)

    def has_removed(self, device: str) -> bool:
        return any(removed.device == device for removed in self.removed)

    def admit(self, device: str) -> Self:
        if device in self.guests:
            return self
        removed = tuple(each for each in self.removed if each.device != device)
        had = [each.names or ("",) for each in self.removed if each.device == device]
        after = self.owe([device for names in had for _ in names])
        return replace(after, guests=(*self.guests, device)[-GUESTS_KEPT:], removed=removed)

    def owe(self, devices: Sequence[str]) -> Self:
        return replace(self, owed_seats=(*self.owed_seats, *filter(None, devices))[-GUESTS_KEPT:])

    def with_seat_taken(self, device: str) -> Self:
        owed = list(self.owed_seats)
        if device in owed:
            owed.remove(device)
        return replace(self, owed_seats=tuple(owed))

    def remove(self, device: str, names: Sequence[str]) -> Self:
        removed = (*self.removed, Removed(device, tuple(names[:NAMES_KEPT])))[-REMOVED_KEPT:]
        unnamed = (Removed(each.device, ()) for each in removed[:-REMOVED_NAMED])
        guests = tuple(guest for guest in self.guests if guest != device)
        owed = tuple(guest for guest in self.owed_seats if guest != device)
        return replace(
            self, guests=guests, owed_seats=owed, removed=(*unnamed, *removed[-REMOVED_NAMED:])
        )
