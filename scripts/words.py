"""Writes the template that translators start from. Run it when any words that players see change.

It gathers `t` and `tn` from the page and the sheet, and `say` and the usual names from Python.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import jinja2
from babel.messages import Catalog
from babel.messages.pofile import write_po
from jinja2.ext import extract_from_ast

from playsnap.decks.built_in import NAMES, built_in, picture_words
from playsnap.decks.drawings import drawn_words
from playsnap.decks.topics import TOPICS
from playsnap.table.characters import LADDER
from playsnap.table.player import ANIMALS, CHARACTER_ANIMALS, USUAL_NAMES

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "locales/snap.pot"
HEADING = "# Written by scripts/words.py from the source: do not edit."
LITERALS = {"t": 1, "tn": 2, "say": 2}  # how many each function starts with

# Babel's reader of JavaScript passes over a call inside another's blanks, and says nothing.
PAGE_CALL = re.compile(r"(?<![\w$])(?<![^.]\.)(tn?)\(")
PAGE_LITERAL = re.compile(r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*[,)]""")

Call = tuple[int, str, list[object]]  # its line, its function, and those arguments that are literal


class WordsError(Exception):
    pass


class Message(NamedTuple):
    place: str
    english: str
    plural: str | None = None
    context: str | None = None  # a sentence's code, or a name's key


def page_calls(source: str) -> Iterator[Call]:
    for call in PAGE_CALL.finditer(source):
        literals, end = [], call.end()
        while literal := PAGE_LITERAL.match(source, end):
            literals.append(ast.literal_eval(literal[1]))
            end = literal.end()
        yield source.count("\n", 0, call.start()) + 1, call[1], literals


def python_calls(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in LITERALS:
                if name == "say" and isinstance(node.func, ast.Attribute):
                    continue  # a device's, which sends a request
                values = [arg.value if isinstance(arg, ast.Constant) else None for arg in node.args]
                yield node.lineno, name, list(values)


def jinja_calls(source: str) -> Iterator[Call]:
    for line, name, texts in extract_from_ast(jinja2.Environment().parse(source), ("t", "tn")):
        yield line, name, list(texts) if isinstance(texts, tuple) else [texts]


READERS = {".ts": page_calls, ".tsx": page_calls, ".py": python_calls, ".jinja": jinja_calls}


def messages_in(path: Path, source: str) -> Iterator[Message]:
    for line, name, arguments in READERS[path.suffix](source):
        texts = [text for text in arguments[: LITERALS[name]] if isinstance(text, str)]
        if len(texts) < LITERALS[name]:
            raise WordsError(f"{path}:{line}: {name} must be given its words as plain literals")

        place = path.parent.as_posix()  # a folder, which stays the same through most edits
        if name == "say":
            yield Message(place, texts[1], context=texts[0])
        else:
            yield Message(place, *texts)


def sentences() -> Iterator[Message]:
    for path in sorted([*ROOT.glob("web/**/*"), *ROOT.glob("src/playsnap/**/*")]):
        if path.suffix in READERS:
            yield from messages_in(path.relative_to(ROOT), path.read_text(encoding="utf-8"))


def names() -> Iterator[Message]:
    """What the page's `named` may be asked for."""
    table = [
        *USUAL_NAMES.items(),
        *((animal, animal) for animal in ANIMALS | CHARACTER_ANIMALS),
        *((character.animal, character.manner) for character in LADDER),
    ]
    for key, english in table:
        yield Message("src/playsnap/table", english, context=key)
    for deck in map(built_in, NAMES):
        yield Message("src/playsnap/decks", deck.name, context=deck.id)
    for word in picture_words().values():
        yield Message("src/playsnap/decks", word, context="picture")
    for words in drawn_words():
        yield Message("src/playsnap/decks", words, context="drawn")
    for name in (name for topic in TOPICS for name in (topic.name, *topic.levels)):
        yield Message("src/playsnap/decks", name, context="made")


def check(messages: Iterable[Message]) -> None:
    """A page finds a sentence by its code alone, and a plural by its singular."""
    seen: dict[tuple[bool, str], Message] = {}
    for message in messages:
        key = message.context or message.english
        first = seen.setdefault((message.context is None, key), message)
        if (first.english, first.plural) != (message.english, message.plural):
            raise WordsError(f"{key!r} has two texts:\n{first}\n{message}")


def template() -> str:
    said = list(sentences())
    check(said)

    catalogue = Catalog()
    for place, english, plural, context in [*said, *names()]:
        message = catalogue.add(
            (english, plural) if plural else english, locations=[(place, 0)], context=context
        )
        message.flags.discard("python-format")  # Babel takes "100%, on" for one

    # Babel's own header has the time in it, and would change with every run.
    written = BytesIO()
    write_po(written, catalogue, width=0, omit_header=True, sort_by_file=True, include_lineno=False)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"'
    return f"{HEADING}\n{header}\n\n{written.getvalue().decode().strip()}\n"


if __name__ == "__main__":
    try:
        TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
    except WordsError as error:
        raise SystemExit(error) from None
