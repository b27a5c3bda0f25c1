"""Snap's languages. The build compiles each catalogue in locales/ into the folder beside this."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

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
