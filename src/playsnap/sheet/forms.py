"""The sheet as text and as HTML.

The words are in front.jinja and back.jinja. They call macros such as `section` and `table`, which
each form defines in its own way. Both forms are ASCII, so any console or file can take them.
"""

import re
from functools import cache

import jinja2

from playsnap.decks.dealing import SHORT_PACK_RANKS
from playsnap.game.cards import PACK, SUITS
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from playsnap.sheet.length import length

TYPEWRITER = str.maketrans("“”\N{RIGHT SINGLE QUOTATION MARK}", '""\'')


def as_text(rules: Rules, second_page: bool = False, short_pack: bool = False) -> str:
    """The sheet for a terminal 80 columns wide."""
    text = _render("sheet.txt.jinja", rules, second_page, short_pack).translate(TYPEWRITER)
    trimmed = "\n".join(map(str.rstrip, text.splitlines()))
    return re.sub(r"\n{3,}", "\n\n", trimmed).strip() + "\n"


def as_html(rules: Rules, second_page: bool = False, short_pack: bool = False) -> str:
    """The sheet as one web page that needs no script and no other file."""
    page = _render("sheet.html.jinja", rules, second_page, short_pack)
    return page.encode("ascii", "xmlcharrefreplace").decode().strip() + "\n"


def _render(form: str, rules: Rules, second_page: bool, short_pack: bool) -> str:
    return (
        _templates()
        .get_template(form)
        .render(
            rules=rules,
            second_page=second_page,
            players=f"{MIN_PLAYERS} to {MAX_PLAYERS}",
            short_pack=short_pack,
            cards=len(SUITS) * SHORT_PACK_RANKS if short_pack else len(PACK),
            length=length(rules, short_pack),
            shared=rules.piles == "shared",
            together=rules.flips == "together",
            shout=rules.call == "shout",
            slap=rules.call == "slap",
            animal=rules.call == "animal",
        )
    )


def _paragraphs(words: str, bold: str = r"\1") -> list[str]:
    """Part the words at blank lines, and rewrite what is *between stars* as `bold` says."""
    marked = re.sub(r"\*([^*]+)\*", bold, words)
    return [" ".join(part.split()) for part in marked.split("\n\n") if part.strip()]


@cache
def _templates() -> jinja2.Environment:
    """Nothing that a player types reaches the sheet, so there is nothing to escape."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("playsnap.sheet"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["paragraphs"] = _paragraphs
    return templates
