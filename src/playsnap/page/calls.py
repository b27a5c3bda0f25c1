"""What the page may ask of Python, by name, with JSON in and out. Every backend answers alike.

To add a call, list its function in `CALLS`, give it an example in appbuild/rehearsal.py, and run
scripts/page_types.py. Its arguments are checked against its annotations.
"""

from collections.abc import Callable
from functools import cache
from inspect import signature

import msgspec

from playsnap.decks.deck import Cover, Deck, checked, made_deck
from playsnap.decks.drawings import drawings
from playsnap.decks.link import unpack
from playsnap.decks.recipes import Recipe
from playsnap.game.errors import InvalidError
from playsnap.game.rules import Rules
from playsnap.languages import ENGLISH
from playsnap.page.invitations import read_invitation
from playsnap.page.journey import map_of
from playsnap.page.listing import listing_of, preview_of
from playsnap.page.planning import edit_plan
from playsnap.page.sharing import order_link, qr_of, share, unpack_order
from playsnap.page.shelf import shelve
from playsnap.sheet import as_cards, as_html, wording_in
from playsnap.table.messages import Value


def sheet(
    rules: Rules, short_pack: bool, cover: Cover | None, second_page: bool, language: str = ENGLISH
) -> str:
    return as_html(rules, second_page, short_pack, cover, wording_in(language), is_bare=True)


def cards(
    rules: Rules,
    short_pack: bool,
    deck: Deck | None,
    backs: bool,
    seed: int = 0,
    language: str = ENGLISH,
) -> str:
    """The seed picks a made deck's groups."""
    if deck:
        deck = made_deck(deck.recipe, seed) if deck.recipe else checked(deck)
    return as_cards(deck, rules, backs, short_pack, wording_in(language), is_bare=True)


def make(recipe: Recipe) -> Deck:
    return made_deck(recipe)


CALLS: dict[str, Callable[..., object]] = {
    "plan": edit_plan,
    "shelve": shelve,
    "map": map_of,
    "invitation": read_invitation,
    "sheet": sheet,
    "cards": cards,
    "make": make,
    "drawings": drawings,
    "read": preview_of,
    "check": checked,
    "listing": listing_of,
    "share": share,
    "qr": qr_of,
    "unpack": unpack,
    "order_link": order_link,
    "unpack_order": unpack_order,
}


def answer(name: str, arguments: bytes | str) -> bytes:
    """The arguments are an object, with a key for each parameter."""
    if name not in CALLS:
        raise InvalidError(f"There is no call named {name!r:.40}.")

    given = read(arguments, parameters_of(name))
    return msgspec.json.encode(CALLS[name](**msgspec.structs.asdict(given)))


def read(arguments: bytes | str, kind: type[Value]) -> Value:
    try:
        return msgspec.json.decode(arguments, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidError(f"That request makes no sense: {error!s:.200}") from None


@cache
def parameters_of(name: str) -> type[msgspec.Struct]:
    fields = [
        (it.name, it.annotation, msgspec.NODEFAULT if it.default is it.empty else it.default)
        for it in signature(CALLS[name]).parameters.values()
    ]
    return msgspec.defstruct(
        name.title().replace("_", "") + "Given", fields, kw_only=True, omit_defaults=True
    )
