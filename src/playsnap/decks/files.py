"""A file's bytes as the text of a list. The page does the same in web/screens/decks/files.ts."""

import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import chardet
from xlsx2csv import Xlsx2csv

from playsnap.decks.deck import TOO_LONG
from playsnap.decks.lists import MAX_FILE_BYTES, MAX_UNPACKED_WORKBOOK
from playsnap.game.errors import InvalidError
from playsnap.words import Sentence, say

ZIP, OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
TOO_LARGE = say("file_large", "This file is too large for a list. Copy and paste its rows.")


def text_in(file: bytes) -> tuple[str, tuple[Sentence, ...]]:
    """Gives notes on whatever was guessed or passed over too."""
    if len(file) > MAX_FILE_BYTES:
        raise InvalidError(TOO_LARGE)
    if file.startswith((ZIP, OLD_OFFICE)):
        return _first_sheet(file)

    encoding = chardet.detect(file)["encoding"] or "utf-8"
    guess = say(
        "encoding_guessed",
        "This file does not say how its letters are stored, so {encoding} is a guess. "
        "If any look wrong, save it as “CSV UTF-8”.",
        encoding=encoding,
    )
    is_known = encoding.lower().startswith(("utf", "ascii"))
    return file.decode(encoding, "replace"), () if is_known else (guess,)


class _Sheet(io.StringIO):
    def write(self, row: str) -> int:
        """A few bytes of a workbook can stand for any number of cells."""
        if self.tell() > MAX_FILE_BYTES:
            raise InvalidError(TOO_LONG)
        return super().write(row)


def _first_sheet(file: bytes) -> tuple[str, tuple[Sentence, ...]]:
    """Each row ends in a tab, so that a sheet of one column is not parted at its commas."""
    rows = _Sheet()
    try:
        with Xlsx2csv(_unpacked(file), delimiter="\t", lineterminator="\t\n") as book:
            first, *others = [it["name"] for it in book.workbook.sheets if _is_shown(it)]
            book.convert(rows, sheetname=first)
    except InvalidError:
        raise
    except Exception:  # the library names no set of errors for a damaged file
        raise InvalidError(
            say(
                "workbook_unreadable",
                "This file cannot be read. Save it as .xlsx or “CSV UTF-8”, or copy and paste it.",
            )
        ) from None

    note = say("first_sheet", "Only the first sheet, “{name}”, is read.", name=first[:40])
    return rows.getvalue(), (note,) if others else ()


def _is_shown(sheet: dict[str, str]) -> bool:
    return sheet["state"] not in ("hidden", "veryHidden")


def _unpacked(file: bytes) -> io.BytesIO:
    """The same archive, stored plain. No part is read past the size that it claims."""
    plain = io.BytesIO()
    with ZipFile(io.BytesIO(file)) as packed, ZipFile(plain, "w") as copy:
        parts = [it for it in packed.infolist() if it.compress_type in (ZIP_STORED, ZIP_DEFLATED)]
        if sum(part.file_size for part in parts) > MAX_UNPACKED_WORKBOOK:
            raise InvalidError(TOO_LARGE)

        for part in parts:
            with packed.open(part) as content:
                copy.writestr(part.filename, content.read(part.file_size))
    return plain
