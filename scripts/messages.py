"""Gathers messages: `t` and `tn` from the page and the sheet, and Python's `say` and names."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import jinja2
from babel.messages import Catalog
from jinja2.ext import extract_from_ast

from playsnap.decks.built_in import NAMES, built_in, words_in
from playsnap.decks.drawings import drawn_words
from playsnap.decks.topics import TOPICS
from playsnap.table.characters import LADDER
from playsnap.table.player import ANIMALS, CHARACTER_ANIMALS, USUAL_NAMES

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "locales"
SOURCES = "web/**/*", "src/playsnap/**/*", "appbuild/*.py"
LITERALS = {"t": 1, "tn": 2, "say": 2}  # how many each function starts with

# Babel's reader of JavaScript passes over a call inside another's blanks, and says nothing.
PAGE_CALL = re.compile(r"(?<![\w$])(?<![^.]\.)(tn?)\(")
PAGE_LITERAL = re.compile(r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*[,)]""")

CODED = "Python's, known by its code."  # pagebuild/catalogues.ts looks for this
# For translators, by a message's context or else its English.
NOTES = {
    "own name": "Your language's name for itself.",
    "first word": "For learners of your language: with its article, if they would learn one.",
    "1,000": "A thousand, with the mark that your language puts between its digits.",
}

Call = tuple[int, str, list[object]]  # its line, its function, and those arguments that are literal


class WordsError(Exception):
    pass


class Message(NamedTuple):
    place: str
    english: str
    plural: str | None = None
    context: str | None = None  # a sentence's code, or a name's key
    note: str = ""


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
            yield Message(place, texts[1], context=texts[0], note=CODED)
        else:
            yield Message(place, *texts)


def sentences() -> Iterator[Message]:
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        if path.suffix in READERS:
            yield from messages_in(path.relative_to(ROOT), path.read_text(encoding="utf-8"))


def names() -> Iterator[Message]:
    """What the page's `named` may be asked for."""
    table = [
        *USUAL_NAMES.items(),
        *((animal, animal) for animal in (*ANIMALS, *CHARACTER_ANIMALS)),
        *((character.animal, character.manner) for character in LADDER),
    ]
    for key, english in table:
        yield Message("src/playsnap/table", english, context=key)

    decks = [built_in(name).name.partition(":")[0] for name in NAMES]
    for context, words in {
        "deck": [*decks, *(name for topic in TOPICS for name in (topic.name, *topic.levels))],
        "picture": words_in("picture-words").values(),
        "drawn": drawn_words(),
        "first word": words_in("first-words").values(),
    }.items():
        yield from (Message("src/playsnap/decks", it, context=context) for it in words)
    yield Message("src/playsnap/decks", "English", context="own name")


def others() -> Iterator[Message]:
    """What shows before any script runs, and the terms, which only translators see."""
    [unstarted] = re.findall("(?s)<span>(.*?)</span>", (ROOT / "web/index.html").read_text("utf-8"))
    yield Message("web", " ".join(unstarted.split()))

    for line in (LOCALES / "terms.txt").read_text("utf-8").splitlines():
        term, meaning = line.split(" = ")
        yield Message("locales", term, context="term", note=f"{meaning}.")


def check(messages: Iterable[Message]) -> None:
    """A page finds a sentence by its code alone, and a plural by its singular."""
    seen: dict[tuple[bool, str], Message] = {}
    for message in messages:
        key = message.context or message.english
        first = seen.setdefault((message.context is None, key), message)
        if (first.english, first.plural) != (message.english, message.plural):
            raise WordsError(f"{key!r} has two texts:\n{first}\n{message}")


def template() -> Catalog:
    said = list(sentences())
    check(said)

    catalogue = Catalog()
    for place, english, plural, context, note in [*others(), *said, *names()]:
        note = note or NOTES.get(context or english, "")
        ids, notes = (english, plural) if plural else english, [note] if note else []
        message = catalogue.add(ids, locations=[(place, 0)], auto_comments=notes, context=context)
        message.flags.discard("python-format")  # Babel takes "100%, on" for one
    return catalogue
