"""Reading a deck that the page saved as a file. web/state/archive.ts writes it."""

import io
from zipfile import ZIP_STORED, ZipFile

from msgspec import Struct, json

from playsnap.decks.deck import Deck, checked
from playsnap.decks.pictures import name_of
from playsnap.game.errors import InvalidError

FORMAT = 1
MAX_ARCHIVE_BYTES = 20_000_000  # more than a deck with all the photos that it may have
FIRST_NAME = 30  # where a zip file has the name of its first part


class Versioned(Struct):
    format: int


class Contents(Struct):
    decks: list[Deck]


def is_archive(file: bytes) -> bool:
    return file.startswith(b"PK") and file.startswith(b"snap-", FIRST_NAME)


def deck_in(file: bytes) -> tuple[Deck, dict[str, bytes]]:
    """Gives its photos too, by name."""
    if len(file) > MAX_ARCHIVE_BYTES:
        raise InvalidError("This file is too large to be one deck. Save each deck by itself.")

    try:
        written, *photos = _parts_of(file)
        is_newer = json.decode(written, type=Versioned).format > FORMAT
        decks = [] if is_newer else json.decode(written, type=Contents).decks
    except Exception:  # the library names no set of errors for a damaged file
        raise InvalidError("This file is damaged or cut short. Ask for it again.") from None

    if is_newer:
        raise InvalidError("This file is from a newer Snap than this one.")
    if len(decks) != 1:
        raise InvalidError(f"This backup has {len(decks)} decks. Save one deck by itself.")
    return checked(decks[0]), {name_of(photo): photo for photo in photos}


def _parts_of(file: bytes) -> list[bytes]:
    """Nothing is inflated, and no parts overlap. Each is named for its bytes."""
    with ZipFile(io.BytesIO(file)) as archive:
        listed = archive.infolist()
        is_stored = all(it.compress_type == ZIP_STORED for it in listed)
        if not is_stored or sum(it.compress_size for it in listed) > len(file):
            raise ValueError
        parts = {it.filename: archive.read(it) for it in listed}

    if not all(name_of(part) in name for name, part in parts.items()):
        raise ValueError
    return list(parts.values())
