"""The sheet as text and as HTML, and with cards to cut out before it.

The words are in front.jinja and back.jinja. They call macros such as `section` and `table`, which
each form defines in its own way. The HTML is ASCII in any language, and the text is in English, so
any console or file can take them.
"""

import html
import re
from collections.abc import Sequence
from functools import cache, lru_cache

import jinja2
from msgspec.structs import replace

from playsnap import text
from playsnap.decks.dealing import SHORT_PACK_RANKS, four_of
from playsnap.decks.deck import Cover, Deck
from playsnap.decks.drawings import drawing_of
from playsnap.decks.pictures import photo_in, picture_in, words_of
from playsnap.game.cards import RANKS, SUITS
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from playsnap.sheet.fitting import ems, label_size, page_scale
from playsnap.sheet.length import length
from playsnap.sheet.lettering import FRACTION, letter
from playsnap.sheet.supplies import colour_key, key_of, supplied
from playsnap.sheet.wording import ENGLISH, Wording

TYPEWRITER = str.maketrans("“”\N{RIGHT SINGLE QUOTATION MARK}", '""\'')
AFTER_WIDE_STOP = re.compile(
    "([\u3001-\u303f\uff01-\uff60][”*]*) *\n[ \n]*"
)  # it has a gap of its own


def as_text(rules: Rules, second_page: bool = False, short_pack: bool = False) -> str:
    """The sheet for a terminal 80 columns wide."""
    sheet = _render("sheet.txt.jinja", ENGLISH, rules, second_page, short_pack)
    trimmed = "\n".join(map(str.rstrip, sheet.translate(TYPEWRITER).splitlines()))
    return re.sub(r"\n{3,}", "\n\n", trimmed).strip() + "\n"


def as_html(
    rules: Rules,
    second_page: bool = False,
    short_pack: bool = False,
    deck: Cover | None = None,
    wording: Wording = ENGLISH,
    is_bare: bool = False,
) -> str:
    """The sheet as one web page that needs no other file. A bare one has no fonts or pictures."""
    page = _render("sheet.html.jinja", _for_html(wording), rules, second_page, short_pack, deck)
    return _ascii(page if is_bare else supplied(page))


def as_cards(
    deck: Deck | None,
    rules: Rules,
    backs: bool = False,
    short_pack: bool = False,
    wording: Wording = ENGLISH,
    is_bare: bool = False,
) -> str:
    """Such a page with the whole deck first: four cards of a group, or one for each face."""
    if deck:
        pack = [face for group in deck.groups for face in max(four_of(group), group, key=len)]
        cover = deck.cover_with(set(pack))
    else:
        cover, pack = None, [rank + suit for rank in RANKS for suit in SUITS]

    wording = _for_html(wording)
    page = _render("sheet.html.jinja", wording, rules, False, short_pack, cover, pack, backs)
    return _ascii(page if is_bare else supplied(page))


def _for_html(wording: Wording) -> Wording:
    return replace(wording, escape=html.escape)


def _ascii(page: str) -> str:
    return page.encode("ascii", "xmlcharrefreplace").decode().strip() + "\n"


def _render(
    form: str,
    wording: Wording,
    rules: Rules,
    second_page: bool,
    short_pack: bool,
    deck: Cover | None = None,
    pack: Sequence[str] = (),
    backs: bool = False,
) -> str:
    ranks = SHORT_PACK_RANKS if short_pack else len(RANKS)
    is_quick = short_pack or (deck is not None and deck.groups <= SHORT_PACK_RANKS)
    return (
        _templates()
        .get_template(form)
        .render(
            wording=wording,
            t=wording.t,
            tn=wording.tn,
            rules=rules,
            second_page=second_page,
            players=wording.t("{least} to {most}", least=MIN_PLAYERS, most=MAX_PLAYERS),
            short_pack=short_pack,
            ranks=ranks,
            deck=deck,
            pack=pack,
            backs=backs,
            length=length(rules, is_quick, wording),
            shared=rules.piles == "shared",
            together=rules.flips == "together",
            lively=bool(rules.lively),
            shout=rules.call == "shout",
            slap=rules.call == "slap",
            animal=rules.call == "animal",
        )
    )


def _paragraphs(words: str, bold: str = r"\1") -> list[str]:
    """Part the words at blank lines, and rewrite what is *between stars* as `bold` says."""
    parts = (AFTER_WIDE_STOP.sub(r"\1", part) for part in words.split("\n\n"))
    joined = (re.sub("[ \n]+", " ", part).strip() for part in parts)
    return [re.sub(r"\*([^*]+)\*", bold, part) for part in joined if part]


def _typed(words: str) -> str:
    """What a person typed stays text: it is neither markup nor made bold."""
    return html.escape(words).replace("*", "&#42;")


@lru_cache(64)  # a face is printed up to four times running
def _pictured(words: str) -> str:
    """Typed words, with their emoji marked."""
    marked = ((key_of(it), _typed(it)) for it in text.characters(words))
    return "".join(f'<span data-picture="{key}">{it}</span>' if key else it for key, it in marked)


def _in_words(face: str, wording: Wording) -> str:
    if photo_in(face):
        return face.partition(" ")[2] or html.unescape(wording.t("Photo"))
    return wording.named("drawn", words_of(face)) if picture_in(face) else face


def _stacked(line: str) -> str:
    """A fraction, with any whole number beside it. Anything else gives nothing."""
    found = FRACTION.fullmatch(line)
    form = '{}<span class="fraction"><span>{}</span>{}</span>'
    return form.format(*found.groups("")) if found else ""


@cache
def _templates() -> jinja2.Environment:
    """Only sentences are escaped for us. Whatever comes from a deck must go through `typed`."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("playsnap.sheet"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"paragraphs": _paragraphs, "typed": _typed, "letter": letter}
    templates.filters |= {"pictured": _pictured, "colour_key": colour_key, "photo": photo_in}
    templates.filters |= {"drawing": drawing_of, "in_words": _in_words, "stacked": _stacked}
    templates.filters |= {"page_scale": page_scale, "label_size": label_size, "ems": ems}
    return templates
