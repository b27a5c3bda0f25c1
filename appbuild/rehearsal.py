"""All that the engine is ever asked to do, in brief, with what it answered.

The build runs this in Pyodide to learn which standard modules to ship. The tests run it in the
built app and in CPython, and compare the two.
"""

import json
from collections import deque
from random import Random
from typing import Any

from playsnap.app import Engine
from playsnap.app.worker import text_of
from playsnap.decks.built_in import built_in
from playsnap.decks.link import Lesson, pack
from playsnap.decks.topics import TOPICS
from playsnap.game.rules import PRESETS
from playsnap.page.planning import first_plan
from playsnap.table.plan import Order

PLAN = json.loads(text_of(first_plan().plan))
PACK = {"rules": {}, "short_pack": False}
DECK = json.loads(text_of(built_in("animals")))
CLOCKS = {"name": "", "groups": [], "recipe": {"topic": "clocks", "level": 3}}
REACTION_MS = 450

# Arguments for each of the page's calls. The first must be answered, not refused.
EXAMPLES: dict[str, list[dict[str, Any]]] = {
    "plan": [
        {
            "plan": PLAN,
            "deck": DECK,
            "people": [],
            "edit": {"type": "sit", "name": " Zoe\u0308 👩‍👧 "},
        },
        {
            "plan": PLAN,
            "deck": DECK,
            "people": [],
            "edit": {"type": "configure", "rules": {"piles": "none"}},
        },
    ],
    "shelve": [{"scores": [], "people": [{"id": "ada"}]}],
    "invitation": [{"typed": "Come to https://example.org/042917#key=5be1!"}],
    "sheet": [{**PACK, "cover": None, "second_page": True, "language": "ar"}],
    "cards": [
        {"deck": DECK, **PACK, "backs": True},
        {"deck": CLOCKS, **PACK, "backs": False, "language": "ja"},
    ],
    "make": [{"recipe": {"topic": topic.id, "picks": topic.usual}} for topic in TOPICS],
    "drawings": [{}],
    "read": [
        {"written": "#html:true\nSums\n3 + 4\t7\n&frac12;\t0.5"},
        {"written": 'a,"b\nc,d'},
        {"written": "Türkçe - English\n1. elma - apple\n2. incir - fig"},
    ],
    "map": [{"person": {"id": "fox", "stars": {"5": 2}}}],
    "check": [{"deck": DECK}],
    "listing": [{"deck": DECK}],
    "share": [{"lesson": {"deck": DECK, "pace_ms": 800}, "address": "https://example.org/"}],
    "qr": [{"link": "https://example.org/042917#key=5be1"}],
    "unpack": [{"packed": pack(Lesson(built_in("french"), 800))}, {"packed": "1cut"}],
    "order_link": [{"order": {"plan": PLAN, "deck": DECK}, "address": "https://example.org/"}],
    "unpack_order": [{"packed": pack(Order(first_plan().plan))}],
}


class Understudy:
    """Stands in for the worker and its page, on a virtual clock: one person against a bot."""

    def __init__(self, seed: int) -> None:
        self.engine = Engine(self, Random(seed))
        self.heard: dict[str, Any] = {}  # the latest of each type
        self._now = self._alarm = 0
        self.unread: deque[dict[str, Any]] = deque()
        self.is_writing = False
        self._shown_at: dict[int, int] = {}

    def now(self) -> int:
        return self._now

    def alarm(self, ms: int) -> None:
        self._alarm = self._now + ms

    def tell(self, news: str) -> None:
        self.unread.append(json.loads(news))

    def hang_up(self) -> None:
        raise RuntimeError("The table failed.")

    def keep(self, change: str) -> None:
        self.is_writing = True

    def say(self, type: str, **fields: object) -> None:
        self.engine.receive(json.dumps({"type": type, **fields}))

    def sit_down(self) -> None:
        order = json.dumps({"plan": PLAN, "invites": True})
        state = json.loads(self.engine.call("table", order))["answer"]
        rows = json.dumps({"state": state, "entries": []})
        hello = json.dumps({"type": "hello", "token": "-" * 16, "page": True})

        self.engine.join("000000", rows, hello)
        self.say("ask", number=1, round=0, request={"type": "sit", "id": 1, "auto_flip": True})
        self.say("sit", bot=3)

    def play(self, rules: dict[str, object]) -> list[str]:
        """A whole game. Gives its record and its scores."""
        self.say("host", do="lobby")
        self.say("configure", rules=rules, short_pack=True)
        self.say("host", do="deal")

        self.heard["view"] = {}
        while self.is_writing or self.unread or not self.heard["view"].get("winners"):
            self.step()
        return [self.engine.call(name, "{}") for name in ("record", "scores")]

    def step(self) -> None:
        if self.is_writing:
            self.is_writing = False
            self.engine.kept(is_stale=False)
        elif self.unread:
            self._read(self.unread.popleft())
        else:
            self._now = max(self._now + 1, self._alarm)
            self.engine.ring()

    def _read(self, news: dict[str, Any]) -> None:
        self.heard[news["type"]] = news
        if news["type"] == "view":
            recent = self._shown_at.items()
            self._shown_at = {showing: at for showing, at in recent if showing >= news["since"]}
            is_new = news["showing"] not in self._shown_at
            self._shown_at.setdefault(news["showing"], self._now)

            if news.get("paused"):
                self.say("host", do="resume")
            elif news.get("matches") and is_new:
                self._now += REACTION_MS
                since = {showing: self._now - at for showing, at in self._shown_at.items()}
                self.say("call", seat=0, ms=since)

        if roll := news if news["type"] == "roll" else news.get("roll"):
            self._now += roll["ms"]
            self.say("answer", roll=roll["number"])


def rehearse(seed: int = 1) -> list[str]:
    page = Understudy(seed)
    answers = [
        page.engine.call(name, json.dumps(arguments))
        for name, examples in EXAMPLES.items()
        for arguments in examples
    ]

    page.sit_down()
    for rules in PRESETS.values():
        answers += page.play(rules)

    for deck in (DECK, CLOCKS):
        page.say("host", do="lobby")
        page.say("configure", deck=deck)
        answers += page.play({})
    return answers
