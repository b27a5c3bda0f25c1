"""Snap's languages. The build compiles each catalogue in locales/ into the folder beside this."""

import re
import unicodedata
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from playsnap.game.errors import InvalidError

ENGLISH = "en"
COMPILED = files("playsnap").joinpath("compiled")


@cache
def languages() -> dict[str, NullTranslations]:
    """Each one's catalogue, by its code. English is in the source, so its own is empty."""
    found = {ENGLISH: NullTranslations()}
    for file in sorted(COMPILED.iterdir(), key=str):
        with file.open("rb") as compiled:
            found[file.name.removesuffix(".mo")] = GNUTranslations(compiled)
    return found


def own_name(code: str) -> str:
    return languages()[code].pgettext("own name", "English")


def english_name(code: str) -> str:
    """Such as "french"."""
    return languages()[code].info().get("language-team", "English").split()[0].lower()


def code_of(typed: str) -> str:
    """From a name in English or its own, or a tag. A region with no catalogue is let go."""
    known = {
        _plain(name): code
        for code in reversed(languages())
        for name in (code, english_name(code), own_name(code))
    }
    tag = re.split("[.@]", _plain(typed))[0]  # as in "de_AT.UTF-8"
    if code := known.get(tag) or known.get(tag.partition("-")[0]):
        return code

    listed = ", ".join(f"{code} ({english_name(code).title()})" for code in languages())
    raise InvalidError(f"There is no language {typed[:40]!r}. Snap has {listed}.")


def _plain(name: str) -> str:
    """With no capitals or accents."""
    points = unicodedata.normalize("NFKD", name.strip().casefold().replace("_", "-"))
    return "".join(point for point in points if not unicodedata.combining(point))
