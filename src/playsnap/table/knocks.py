"""The devices that came with only a code, and wait for the owner to let them in."""

from collections import Counter
from hashlib import sha256

from playsnap.table.player import ANIMALS
from playsnap.table.views import Knock, Knocks

MOST_KNOCKS = 40  # a whole class
KNOCKS_SHOWN = 6


class Queue:
    """Each address has its turn before any has a second, so a flood buries only its own knocks."""

    def __init__(self) -> None:
        self._addresses: dict[str, str] = {}  # by device, in the order in which they came

    def __contains__(self, device: str) -> bool:
        return device in self._addresses

    def add(self, device: str, address: str) -> None:
        self._addresses.setdefault(device, address)

    def drop(self, device: str) -> None:
        self._addresses.pop(device, None)

    def in_turn(self) -> list[str]:
        knocks, turns = Counter[str](), {}
        for device, address in self._addresses.items():
            knocks[address] += 1
            turns[device] = knocks[address]
        return sorted(turns, key=turns.__getitem__)

    def shown(self, key: str) -> Knocks:
        devices = self.in_turn()
        knocks = tuple(sign_of(device, key) for device in devices[:KNOCKS_SHOWN])
        return Knocks(knocks, more=len(devices) - len(knocks))


def sign_of(device: str, key: str) -> Knock:
    """A friend tells the host this. Without the key, nobody can choose what theirs will be."""
    chance = int.from_bytes(sha256(f"{key} {device}".encode()).digest())
    rest, number = divmod(chance, 90)
    return Knock(device, ANIMALS[rest % len(ANIMALS)], 10 + number)
