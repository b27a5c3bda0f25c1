"""The deck editor's list, as a person types it."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from playsnap.decks.cells import signs_in
from playsnap.decks.deck import Deck, LongRowsError, checked
from playsnap.decks.lists import (
    AS_WRITTEN,
    Column,
    Layout,
    grid_of,
    in_columns,
    read_list,
    reading_of,
    write_list,
)
from playsnap.decks.source import source_of
from playsnap.game.errors import InvalidError
from playsnap.table.views import Refusal, refusal

TYPED_SEPARATORS = (" = ", " | ")  # a phone has no tab key


class Preview(Struct):
    """As much of a list as could be read, since another choice may mend what was refused."""

    signs: tuple[str, ...] = ()  # that could part its rows
    sign: str | None = None
    has_headings: bool = False
    columns: tuple[Column, ...] = ()
    deck: Deck | None = None
    notes: tuple[Refusal, ...] = ()  # worded as refusals are
    refusal: Refusal | None = None
    long_rows: int = 0


class Listing(Struct, frozen=True):
    deck: Deck  # cleaned
    typed: str  # its groups, to go on typing
    layout: Layout  # by which that is read


def preview_of(written: str, name: str = "", layout: Layout = AS_WRITTEN) -> Preview:
    preview = Preview()
    try:
        source = source_of(written)
        preview.signs = signs_in(source.body)

        grid = grid_of(source, layout)
        preview.sign, preview.columns = grid.sign, grid.columns
        preview.has_headings = grid.has_headings

        reading = reading_of(grid, name, layout.drops_long)
        preview.deck, preview.notes = reading.deck, tuple(map(refusal, reading.notes))
    except InvalidError as error:
        preview.refusal = refusal(error)
        preview.long_rows = len(error.faces) if isinstance(error, LongRowsError) else 0
    return preview


def listing_of(deck: Deck) -> Listing:
    deck = checked(deck)
    languages, rows = in_columns(deck)
    layout = Layout(languages=dict(enumerate(languages, 1)), language=deck.language or None)

    for separator in TYPED_SEPARATORS:
        typed = "".join(f"{separator.join(row)}\n" for row in rows)
        with suppress(InvalidError):
            if replace(read_list(typed, deck.name, layout).deck, id=deck.id) == deck:
                return Listing(deck, typed, layout)
    return Listing(deck, write_list(deck), AS_WRITTEN)
