"""Brings locales/ up to date with the source, and says what each language lacks.

python scripts/words.py       # after changing any words that players see
python scripts/words.py it    # starts a catalogue for another language
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import read_po, write_po

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import its neighbour as tests do

from scripts.messages import LOCALES, WordsError, template

TEMPLATE = LOCALES / "snap.pot"
HEADING = "# Written by scripts/words.py from the source: do not edit."
BLANK = re.compile(r"{\w*}?|}")  # a stray brace too


def text_of(catalogue: Catalog, code: str = "") -> str:
    """Babel's own header has the time in it, and would change with every run."""
    fields = ["Content-Type: text/plain; charset=UTF-8"]
    if code:
        team, forms = Locale.parse(code).english_name, catalogue.plural_forms
        fields += [f"Language: {code}", f"Language-Team: {team}", f"Plural-Forms: {forms}"]
    header = "".join(f'"{field}\\n"\n' for field in fields)

    written = BytesIO()
    plain = {"width": 0, "omit_header": True, "include_lineno": False, "ignore_obsolete": True}
    write_po(written, catalogue, sort_by_file=True, no_location=bool(code), **plain)
    heading = catalogue.header_comment if code else HEADING
    return f'{heading}\nmsgid ""\nmsgstr ""\n{header}\n{written.getvalue().decode().strip()}\n'


def catalogue_of(code: str) -> Catalog:
    path = LOCALES / f"{code}.po"
    if not path.exists():
        return Catalog(code, header_comment=f"# Snap in {Locale.parse(code).english_name}.")
    with path.open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Whatever keeps a language from being whole."""
    for message in catalogue:
        if message.id and not source.get(message.id, message.context):
            yield f"stale: {message.id!r}"

    for english in source:
        if english.id and (fault := fault_of(english, catalogue)):
            yield f"{fault}: {english.id!r}"


def fault_of(english: Entry, catalogue: Catalog) -> str:
    found = catalogue.get(english.id, english.context)
    if not found or not any(forms := forms_of(found.string)):
        return "missing"
    if found.fuzzy or forms_of(found.id) != forms_of(english.id):
        return "stale"
    if not all(forms) or len(forms) != (catalogue.num_plurals if english.pluralizable else 1):
        return "missing plural form"

    # A form that is for one number alone may say it in words.
    plural = c2py(catalogue.plural_expr)
    counts = Counter(map(plural, range(200)))
    wanted = forms_of(english.id)[-1]
    for at, form in enumerate(forms):
        free = {"{count}"} if english.pluralizable and counts[at] == 1 else set()
        if set(BLANK.findall(form)) - free != set(BLANK.findall(wanted)) - free:
            return "wrong blank"
        if form.count("*") != wanted.count("*"):
            return "wrong stars"
    return ""


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def codes() -> list[str]:
    return sorted(path.stem for path in LOCALES.glob("*.po"))


def main(*new: str) -> Iterator[str]:
    source = template()
    TEMPLATE.write_text(text_of(source), encoding="utf-8", newline="\n")

    for code in new or codes():
        catalogue = catalogue_of(code)
        catalogue.update(source)
        (LOCALES / f"{code}.po").write_text(text_of(catalogue, code), "utf-8", newline="\n")
        yield from (f"{code}: {fault}" for fault in faults(catalogue, source))


if __name__ == "__main__":
    try:
        sys.exit("\n".join(main(*sys.argv[1:])) or None)
    except (WordsError, UnknownLocaleError) as error:
        sys.exit(str(error))
