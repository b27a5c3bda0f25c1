"""Each reader of outside input, with its largest honest input and a maker of costly ones.

A costly input is a sound one in which some part is swollen, by repeating a piece of text or an
item, to any size up to the most that can reach the reader.
"""

import json
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import Any

import msgspec

import playsnap
from playsnap import page
from playsnap.decks.deck import MAX_DECK_BYTES, MAX_FACES, MAX_GROUPS, MAX_WRITTEN
from playsnap.decks.link import FORMAT, MAX_UNPACKED_BYTES, unpack
from playsnap.decks.lists import read_list
from playsnap.page.planning import little_ones_plan
from playsnap.page.sharing import unpack_order
from playsnap.server.limits import CALL_BYTES, MESSAGE_BYTES
from playsnap.table.effects import TableState
from playsnap.table.messages import Request
from playsnap.table.table import Table

RECORD_BYTES = 100_000  # a fiftieth of the limit, since the time grows in step
MARKS = "\u0301\u0323"  # normalising must swap each pair of these
PIECES = [
    *(MARKS, "\u0f73", "\ufdfa", "\u200d", "\u200b", "a\u200d", "👨\u200d👩", "🇫", "e\u0301"),
    *(*'a9 \n\t,;="<&#*\x1b', "a ", '" ', "<p", "<b>", "&a", "&#9", "ab", "a,", "#,", "a\n", " \n"),
    *(",\n", "a=b\n", "\t|;\uff1b\u061b=\uff1d,\uff0c\u060c\n", "#N column:1\n", "N,", "N\n"),
    *("N. a\n", "- N\n", "a - ", ":", "-|", "**a", "`", "[sound:", "# ", "fr ", "N - a: b → c\n"),
]
OPENINGS = ["", "", "#html:true\n", "#html:true\n&#", "Term,Notes,", '"', "#language:", "#name:"]
LISTS = ["cat,chat\ndog,chien\n", "Pets\nEnglish\tFrench\na\tb\nc\td\n", "one\ntwo\n"]
RAW = "swollen"  # stands for JSON that Python would not write

PETS = {"name": "Pets", "groups": [["cat", "chat"], ["dog", "chien"]], "language": "fr"}
RULES = {"tie_ms": 10, "piles": "own"}
LESSON = {"deck": PETS, "pace_ms": 800, "rules": RULES}
SIT = {"type": "sit", "name": "Ada", "animal": "owl", "handicap_ms": 0}
CONFIGURE = {"type": "configure", "deck": PETS, "rules": RULES, "first_dealer": 1}
MESSAGES = [
    *(SIT, CONFIGURE, CONFIGURE, {"type": "unseat", "id": 1}, {"type": "answer", "roll": 1}),
    {"type": "configure", "remove": "guest"},
    {"type": "host", "do": "deal", "practise": "A"},
    {"type": "call", "seat": 0, "ms": {"1": 5}, "slap": "8H"},
]
RECORD = {
    **{"format": 2, "players": ["Ada", "Ben"], "rules": {"stall_flips": 0}},
    **{"faces": [["a"] * 4, ["b"] * 4], "deck": "AH AS 2C 2D"},
    "moves": ["flip", {"calls": [{"seat": 0, "ms": 412}]}, "flip"],
}


@dataclass(frozen=True)
class Reader:
    read: Callable[[str], object]  # it may raise SnapError, and nothing else
    honest: str
    costly: Callable[[Random], str]


def swollen_text(random: Random, size: int) -> str:
    """An N in a piece counts up, so that its repeats differ."""
    piece = random.choice(PIECES)
    if random.random() < 0.3:
        piece = piece * random.choice([1, 19, 99, 300]) + random.choice(PIECES)
    if "N" in piece:
        return "".join(piece.replace("N", str(n)) for n in range(size // len(piece) // 2))[:size]
    return piece * (size // len(piece.encode()))


def full_groups(random: Random, size: int) -> list[list[str]]:
    """Faces that all differ, and stay just within the limits if the piece lets them."""
    piece = random.choice([*PIECES[:9], "a ", "&", "ab"])
    face = piece * random.choice([4, 37 // len(piece), 390 // len(piece.encode())])
    faces = [f"{n:03x}{face}" for n in range(min(size, MAX_DECK_BYTES) // (len(face.encode()) + 7))]
    return [faces[at : at + MAX_FACES] for at in range(0, len(faces), MAX_FACES)][:MAX_GROUPS]


def swollen(value: Any, random: Random, size: int) -> Any:
    if value is PETS and random.random() < 0.2:
        return PETS | {"groups": full_groups(random, size)}
    if not isinstance(value, dict | list) or not value:
        return swollen_text(random, size) if isinstance(value, str) else RAW

    key: Any = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, list) and random.random() < 0.5:
        item = random.choice([value[key], type(value[key])(), swollen(value[key], random, 120)])
        return value + [item] * (size // len(_written(item).encode() + b","))
    if isinstance(value, dict) and random.random() < 0.1:
        spellings = (f"{n:b}".translate({48: " ", 49: "\t"}) + key for n in range(size // 50))
        return value | dict.fromkeys(spellings, value[key] if len(str(value[key])) < 9 else 0)

    changed = value.copy()
    changed[key] = swollen(value[key], random, size)
    return changed


def swollen_json(sound: list[Any], most: int, random: Random) -> str:
    size = _size(random, most)
    raw = random.choice(["9" * 400, "-" + "9" * 4_000, "9" * size, "[" * size, "1e999", "-1"])
    written = _written(swollen(random.choice(sound), random, size)).replace(f'"{RAW}"', raw, 1)
    return written if len(written.encode()) <= most else swollen_json(sound, most, random)


def swollen_list(random: Random) -> str:
    size, parts = _size(random, MAX_WRITTEN), random.randint(1, 2)
    if random.random() < 0.1:
        return "\n".join(map("\t".join, full_groups(random, size)))

    swellings = [swollen_text(random, size // parts) for _ in range(parts)]
    body = [*swellings, random.choice(LISTS)]
    random.shuffle(body)
    return random.choice(OPENINGS) + "".join(body)


def link_of(lesson: str) -> str:
    return FORMAT + urlsafe_b64encode(zlib.compress(lesson.encode(), 1)).decode()


def tell_a_table(written: str) -> None:
    """As its host, who may say the most."""
    try:
        message = msgspec.json.decode(written, type=Request)
    except (msgspec.DecodeError, RecursionError) as error:
        raise playsnap.SnapError(error) from None

    table = Table(TableState(), (), Random(1))
    table.join("host", True, 0)
    msgspec.json.encode(table.receive("host", message, 0).news)


def largest_deck() -> dict[str, Any]:
    """As many faces as there may be, of 40 letters and spaces."""
    random = Random(1)
    faces = (random.randbytes(17).hex(" ", 3)[:39] + "s" for _ in range(MAX_GROUPS * MAX_FACES))
    return PETS | {"groups": [[next(faces) for _ in range(MAX_FACES)] for _ in range(MAX_GROUPS)]}


@cache
def readers() -> dict[str, Reader]:
    deck, planned = largest_deck(), json.loads(msgspec.json.encode(little_ones_plan()))
    configure, lesson = CONFIGURE | {"deck": deck}, LESSON | {"deck": deck}
    flips = RECORD | {"moves": ["flip"] * (RECORD_BYTES // len('"flip",'))}

    def of_json(read: Callable[[str], object], most: int, honest: Any, *sound: Any) -> Reader:
        return Reader(read, _written(honest), partial(swollen_json, list(sound), most))

    def of_call(name: str, largest: dict[str, Any], *sound: dict[str, Any]) -> Reader:
        return of_json(partial(page.answer, name), CALL_BYTES, sound[0] | largest, *sound)

    def swollen_link(random: Random) -> str:
        return link_of(swollen_json([LESSON], MAX_UNPACKED_BYTES, random))

    def swollen_order(random: Random) -> str:
        return link_of(swollen_json([order], MAX_UNPACKED_BYTES, random))

    order = {"plan": planned["plan"], "deck": PETS}
    given = order | {"people": [{"id": "ada", "beaten": [7]}]}
    edits = [given | {"edit": edit} for edit in (CONFIGURE, SIT, SIT | {"id": 1})]
    pack = {"rules": RULES, "short_pack": True}
    return {
        "list": Reader(read_list, "\n".join(map("\t".join, deck["groups"])), swollen_list),
        "link": Reader(unpack, link_of(_written(lesson)), swollen_link),
        "message": of_json(tell_a_table, MESSAGE_BYTES, configure, *MESSAGES),
        "record": of_json(playsnap.replay, RECORD_BYTES, flips, RECORD),
        "plan": of_call("plan", {"edit": configure}, *edits),
        "order": Reader(unpack_order, link_of(_written(order | {"deck": deck})), swollen_order),
        "sheet": of_call("sheet", {}, pack | {"cover": planned["cover"], "second_page": True}),
        "cards": of_call("cards", {"deck": deck}, pack | {"deck": PETS, "backs": True}),
        "listing": of_call("listing", {"deck": deck}, {"deck": PETS}),
        "share": of_call("share", {"lesson": lesson}, {"lesson": LESSON, "address": "/"}),
    }


def outcome(reader: Reader, written: str) -> str:
    """The refusal, or nothing. Any other failure is raised."""
    try:
        reader.read(written)
    except playsnap.SnapError as error:
        return str(error)
    return ""


def _size(random: Random, most: int) -> int:
    return (most - 1_500) // random.choice([1, 1, 2, 5, 10, 30, 300])


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
