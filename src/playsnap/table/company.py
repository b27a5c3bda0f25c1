"""The people at a table, from one game to the next: their seats, their devices and their host."""

from msgspec.structs import replace

from playsnap.table.evening import Patience
from playsnap.table.holds import Holds
from playsnap.table.seating import Seating


class Company:
    def __init__(self, seating: Seating, holds: Holds) -> None:
        self.seating = seating
        self.patience = Patience()
        self.connected: tuple[str, ...] = ()
        self.present: tuple[str, ...] = ()  # the connected devices that are not hidden
        self.new_host_at: int | None = None
        self._holds = holds

    def arrive(self, device: str, visible: bool) -> None:
        """A device has connected, or has been hidden or shown."""
        if device not in self.connected:
            self.connected += (device,)
        present = {*self.present, device} if visible else set(self.present) - {device}
        self.present = tuple(each for each in self.connected if each in present)

        if not self.seating.host:
            self.seating = replace(self.seating, host=device)

    def depart(self, device: str) -> None:
        self.connected = tuple(each for each in self.connected if each != device)
        self.present = tuple(each for each in self.present if each != device)

    def watch_host(self, changed: str | None, is_dealt: bool, now: int) -> None:
        host = self.seating.host
        if changed != host and self.new_host_at is not None:
            return

        if host not in self.connected:
            self.new_host_at = now + self._holds.host_grace_ms
        elif is_dealt and host not in self.present:  # in the lobby, they are off inviting
            self.new_host_at = now + self._holds.hidden_host_grace_ms
        else:
            self.new_host_at = None

    def tick(self, now: int) -> None:
        if self.new_host_at is not None and now >= self.new_host_at:
            self.new_host_at = None
            if heirs := [device for device in self.seating.devices() if device in self.present]:
                self.seating = replace(self.seating, host=heirs[0])
