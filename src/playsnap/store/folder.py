"""The data folder, which one server has to itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from playsnap.game.errors import SnapError


@contextmanager
def claim(folder: Path) -> Iterator[Callable[[str], None]]:
    """Gives a way to leave this server's address for the next one that tries.

    The system lets go of the lock when its process ends, however that ends.
    """
    folder.mkdir(0o700, parents=True, exist_ok=True)  # it holds the face-down cards
    note = folder / "snap.address"  # apart from the lock, which Windows lets nobody else read

    def leave_address(address: str) -> None:
        with suppress(OSError):  # a full disk must not keep anyone from what is stored
            note.write_text(address, "utf-8")

    try:
        lock = FileLock(folder / "snap.lock").acquire(blocking=False)
    except Timeout:
        address = note.read_text("utf-8", "replace") if note.exists() else ""
        state = f"running at {address}" if address else "starting"
        raise SnapError(
            f"Snap is already {state} with the tables in {folder}. "
            "Use that one, or give this one another --data and --port."
        ) from None

    with lock:
        note.unlink(missing_ok=True)
        yield leave_address
