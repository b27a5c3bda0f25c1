"""The language of one sheet. Its `t`, `tn` and `named` are those of the page, over gettext."""

import re
from collections.abc import Callable, Iterable
from functools import reduce
from gettext import NullTranslations
from unicodedata import bidirectional

from msgspec import Struct

from playsnap.decks.built_in import NAMES
from playsnap.decks.deck import Cover
from playsnap.decks.recipes import MADE
from playsnap.languages import code_of, languages


class Wording(Struct, frozen=True):
    language: str
    catalogue: NullTranslations
    escape: Callable[[str], str] = str  # for a sentence, before its blanks are filled

    @property
    def direction(self) -> str:
        return "rtl" if bidirectional(self._initial) in ("R", "AL") else "ltr"

    @property
    def has_capitals(self) -> bool:
        """A script with none has no italics either, and its letters must not be spaced out."""
        return self._initial.lower() != self._initial.upper()

    @property
    def _initial(self) -> str:
        return self.named("own name", "English")[0]

    def t(self, english: str, /, **values: str | int) -> str:
        return self._fill(self.catalogue.gettext(english), values)

    def tn(self, one: str, other: str, count: int, /, **values: str | int) -> str:
        return self._fill(self.catalogue.ngettext(one, other, count), {**values, "count": count})

    def named(self, key: str, english: str) -> str:
        """One of Snap's names. Anyone else's comes back as it is, so it is not escaped."""
        return self.catalogue.pgettext(key, english)

    def deck_name(self, deck: Cover) -> str:
        """As `deckName` in web/state/decks.ts. What follows a colon is alike in every language."""
        kind, colon, rest = deck.name.partition(":")
        is_ours = deck.id.startswith(MADE) or deck.id in NAMES
        return self.named("deck", kind) + colon + rest if is_ours else deck.name

    def listed(self, items: Iterable[str]) -> str:
        """With commas, and a capital letter to start."""
        joined = reduce(lambda rest, last: self.t("{list}, {item}", list=rest, item=last), items)
        return joined[:1].upper() + joined[1:]

    def _fill(self, sentence: str, values: dict[str, str | int]) -> str:
        written = {
            blank: self._number(value) if isinstance(value, int) else value
            for blank, value in values.items()
        }
        return self.escape(sentence).format_map(written)

    def _number(self, number: int) -> str:
        """A catalogue shows how its language groups digits by how it writes a thousand."""
        separator = re.sub(r"\d", "", self.t("1,000"))
        return f"{number:,}".replace(",", separator)


ENGLISH = Wording("en-GB", NullTranslations())


def wording_in(language: str) -> Wording:
    code = code_of(language)
    return ENGLISH if code == "en" else Wording(code, languages()[code])
