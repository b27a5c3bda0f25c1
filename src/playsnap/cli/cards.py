"""`playsnap cards`: a built-in deck, a list or a saved deck, as its groups or as cards to print."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from playsnap import text
from playsnap.cli.options import Changes, Language, Preset, chosen_language, chosen_rules, fail
from playsnap.decks.archive import MAX_ARCHIVE_BYTES, deck_in, is_archive
from playsnap.decks.built_in import NAMES, PLAYING_CARDS, built_in
from playsnap.decks.deck import made_deck
from playsnap.decks.drawings import drawing_of
from playsnap.decks.lists import Layout, Reading, read_list
from playsnap.decks.pictures import photo_in, picture_in, words_of
from playsnap.decks.recipes import BY_ID, Recipe
from playsnap.game.errors import InvalidError, SnapError

KNOWN = ", ".join(dict.fromkeys((*NAMES, *BY_ID)))


def cards(
    deck: Annotated[str, typer.Argument(metavar="DECK", help=f"A file, or {KNOWN}.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    html: Annotated[
        bool, typer.Option("--html", help="Write a web page of cards to print and cut out.")
    ] = False,
    backs: Annotated[
        bool, typer.Option("--backs", help="With --html: add backs, to print on both sides.")
    ] = False,
    language: Language = None,
    preset: Preset = "classic",
    changes: Changes = None,
    headings: Annotated[
        bool | None,
        typer.Option("--headings/--no-headings", help="Whether a file's first row is headings."),
    ] = None,
    keep: Annotated[
        list[int] | None, typer.Option(metavar="N", min=1, help="Keep this column of a file.")
    ] = None,
    leave_out: Annotated[
        list[int] | None, typer.Option(metavar="N", min=1, help="Leave this column out.")
    ] = None,
    drop_long: Annotated[
        bool, typer.Option("--drop-long", help="Leave out rows that are too long for a card.")
    ] = False,
    level: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The level of a made deck.")
    ] = None,
    pick: Annotated[
        str | None, typer.Option(help='The tables or letters of a made deck, such as "3 4".')
    ] = None,
) -> None:
    """List a deck's groups, or print it as cards with the rules to play by."""
    rules = chosen_rules(preset, changes)
    language = chosen_language(language, html)
    if html and as_json:
        fail("choose --html or --json, not both")
    if backs and not html:
        fail("--backs needs --html")

    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    kept = dict.fromkeys(keep or (), True) | dict.fromkeys(leave_out or (), False)
    try:
        layout = Layout(headings=headings, kept=kept, drops_long=drop_long)
        reading, photos = _read(deck, layout, level, pick)
    except FileNotFoundError:
        fail(f"{text.clean(deck):.200} is neither a file nor one of {KNOWN}")
    except (OSError, SnapError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        fail(f"{text.clean(deck):.200}: {cause}")

    for note in reading.notes:
        typer.echo(note, err=True)

    groups = [list(map(_in_words, group)) for group in reading.deck.groups]
    if html:
        from playsnap.sheet import as_cards, wording_in
        from playsnap.sheet.supplies import with_photos

        is_ordinary = reading.deck == built_in(PLAYING_CARDS)
        printed = None if is_ordinary else reading.deck
        page = as_cards(printed, rules, backs, wording=wording_in(language))
        print(with_photos(page, photos), end="")
    elif as_json:
        print(json.dumps({"name": reading.deck.name, "groups": groups}))
    else:
        print(reading.deck.name, *map(" | ".join, groups), sep="\n")


def _in_words(face: str) -> str:
    picture = picture_in(face)
    if picture and (drawing_of(face) or photo_in(face)):
        return ": ".join(filter(None, [picture.kind, picture.words]))
    return words_of(face)


def _read(
    asked: str, layout: Layout, level: int | None, pick: str | None
) -> tuple[Reading, dict[str, bytes]]:
    """Gives its photos too, by name."""
    path, name = Path(asked), "-".join(asked.lower().replace("_", " ").split())
    is_plain = level is None and pick is None
    if name in NAMES and is_plain and not path.is_file():
        return Reading(built_in(name), notes=()), {}
    if name in BY_ID and not path.is_file():
        picks = BY_ID[name].usual if pick is None else pick.lower().replace(",", " ").split()
        return Reading(made_deck(Recipe(name, level or 1, tuple(picks))), notes=()), {}
    if not is_plain:
        raise InvalidError(f"--level and --pick go with {', '.join(BY_ID)}")

    with path.open("rb") as file:
        content = file.read(MAX_ARCHIVE_BYTES + 1)  # a pipe may never end
    if is_archive(content):
        deck, photos = deck_in(content)
        return Reading(deck, notes=()), photos

    from playsnap.decks.files import text_in

    written, notes = text_in(content)
    reading = read_list(written, path.stem, layout)
    return Reading(reading.deck, notes + reading.notes), {}
