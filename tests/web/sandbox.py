"""A real server, rigged tables on it, and browsers to play at them."""

import json
import re
import time
from functools import cached_property
from itertools import count, zip_longest

import msgspec
from msgspec.structs import replace
from playwright.sync_api import expect

from harness.prepared import keep
from playsnap.decks.dealing import four_of
from playsnap.game.record import Record
from playsnap.game.rules import choose_rules
from playsnap.server.service import device_of
from playsnap.store import StoredTable
from playsnap.table.access import Access
from playsnap.table.choices import Choices
from playsnap.table.effects import Entry, TableState
from playsnap.table.player import ANIMALS, Player
from playsnap.table.seating import Seating
from tests.web import languages

PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (844, 390), (1024, 768), (1920, 1080)
TOUCH = {"has_touch": True, "is_mobile": True}
MOVING = {"reduced_motion": "no-preference"}
CODES = count(100_000)
KEY = "5eed0f7ab1e5"

# Playwright's own waits look too seldom for a race.
FRAME_WITH = """async (selector) => {
  const deadline = performance.now() + 20_000;
  do {
    if (performance.now() > deadline) throw new Error(`No ${selector} appeared`);
    await new Promise(requestAnimationFrame);
  } while (!document.querySelector(selector));
}"""

# Keeps all the words that are drawn, since some come and go before a test could look.
WATCH = """() => {
  window.shown = new Set();

  const look = () => shown.add(document.body.innerText.replace(/[\\u2068\\u2069]/g, ""));
  const changes = { subtree: true, childList: true, characterData: true };

  new MutationObserver(look).observe(document.body, changes);
  look();
}"""

expect.set_options(timeout=20_000)


def token_of(device):
    return device.ljust(16, "-")


def invited(code):
    """The path of a rigged table's invitation."""
    return f"{code}#key={KEY}"


class Sandbox:
    def __init__(self, browser, server, language="", **options):
        """The options are Playwright's, for each device that does not have its own."""
        self.browser, self.server, self.language, self.options = browser, server, language, options
        self.devices = []

    def rig(self, seats, stocks, moves=(), preset="classic", pace_ms=300, by_hand=True, **options):
        """A paused game. A seat is a device's name, or a bot's level. The first device hosts."""
        players = [
            Player(id, animal, animal.title(), bot=seat)
            if isinstance(seat, int)
            else Player(
                id, animal, animal.title(), device_of(token_of(seat)), auto_flip=not by_hand
            )
            for id, (animal, seat) in enumerate(zip(ANIMALS, seats, strict=False), 1)
        ]
        names, deck = options.pop("names", ()), options.pop("deck", None)
        kind, outing = options.pop("kind", "usual"), options.pop("outing", None)
        players = [
            replace(
                player,
                name=name or player.name,
                goes_by="" if name else player.animal,
                person="" if player.bot else player.animal,
            )
            for player, name in zip_longest(players, names[: len(players)])
        ]
        rules = choose_rules(preset, options)
        host = next(player.device for player in players if player.device)
        rounds = zip_longest(*(stock.split() for stock in stocks), fillvalue="")
        game = Record(
            players=[player.name for player in players],
            rules=msgspec.to_builtins(rules),
            deck=" ".join(card for cards in rounds for card in cards),
        )
        if deck:
            game = replace(game, format=2, faces=tuple(map(four_of, deck.groups[:13])))
        assert [len(s) for s in game.opening().piles.stocks] == [len(s.split()) for s in stocks]
        seating = Seating(tuple(players), last_id=len(players))
        access = Access(host, KEY, guests=tuple(seating.devices()))
        choices = Choices(rules, pace_ms, deck=deck, picks_opponent=True, kind=kind, outing=outing)
        state = TableState(seating, game, access=access, choices=choices, left_off="away")

        code = str(next(CODES))
        entries = tuple(Entry(move, 0, handicaps=(0,) * len(seats)) for move in moves)
        keep(self.server.data, {code: StoredTable(state, entries)})
        return code

    def open(self, path="", name="ann", size=TABLET, url=None, prefs=None, **options):
        (width, height), language = size, options.pop("language", self.language)
        stored, options = options.pop("stored", {}), self.options | options
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        settings = {"token": token_of(name), "language": languages.speak(context, language)}
        for section, value in (stored | {"settings": settings | (prefs or {})}).items():
            text = json.dumps(json.dumps(value))
            context.add_init_script(f"localStorage['snap3:{section}'] ??= {text}")

        device = Device(context.new_page(), url or self.server.url, language)
        self.devices.append(device)
        device.page.goto(device.url + path)
        return device

    def invite(self, **options):
        """A host in the lobby of a new table."""
        host = self.open(name="host", **options)
        host.button("Invite friends").click()
        host.sees("Scan to join")
        return host

    def knock(self, code, name, **options):
        """A device that is waiting to be let in, and the sign that it shows."""
        device = self.open(code, name=name, **options)
        told = device.page.get_by_role("status").filter(has_text=device.words("Tell the host"))
        return device, re.search(r"\S+ \d+", told.text_content())[0]

    def gather(self, code, *names):
        """Each comes to a paused game in turn. The host goes first, or would be replaced."""
        for name in names:
            device = self.open(code, name=name)
            device.sees("Paused")
            yield device

    def resume(self, code, **options):
        return self.open(code, **options).carry_on()

    def close(self):
        for device in self.devices:
            device.page.context.close()


class Device:
    """A page, with all that it has been told and has said, and anything it should not have done."""

    def __init__(self, page, url, language=""):
        self.page, self.url, self.language = page, url, language
        self.heard, self.said, self.faults = [], [], []

        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda log: log.type == "error" and self._note_error(log.text))
        page.on("request", lambda request: self._check_origin(request.url))
        page.on("websocket", self._overhear)

    def _note_error(self, text):
        """The browser logs each connection that a test cuts."""
        if not re.search("net::ERR_|WebSocket connection to", text):
            self.faults.append(text)

    def _check_origin(self, url):
        if not url.removeprefix("blob:").replace("ws:", "http:").startswith(self.url):
            self.faults.append(f"a request to {url}")

    def _overhear(self, socket):
        self._check_origin(socket.url)
        socket.on("framereceived", lambda frame: self.heard.append(json.loads(frame)))
        socket.on("framesent", lambda frame: self.said.append(json.loads(frame)))

    def news(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    @property
    def invitation(self):
        """The path in the address bar, once the table has put its key there."""
        self.until(lambda: self.news("welcome"))
        self.page.wait_for_url(f"**/*#key={self.news('welcome')[-1]['key']}")
        return self.page.url.removeprefix(self.url)

    @property
    def code(self):
        return self.invitation[:6]

    @property
    def view(self):
        return self.news("view")[-1]

    @property
    def setup(self):
        return self.news("setup")[-1]

    @property
    def calls(self):
        return [message for message in self.said if message["type"] == "call"]

    @property
    def verdicts(self):
        return [view["verdict"] for view in self.news("view") if "verdict" in view]

    def words(self, english, form="{}"):
        """Tests are written in English, whatever the page is in."""
        if not self.language:
            return english
        return re.compile(form.format(languages.pattern_of(english, self.language)))

    def button(self, name):
        return self.page.get_by_role("button", name=self.words(name, "^(?:{})$"), exact=True)

    def tile(self, name):
        """A player's, wherever the players are listed."""
        return self.button(re.compile(f"^{re.escape(name)} ")).last

    def choose(self, name):
        self.page.get_by_role("radio", name=self.words(name, "^(?:{})$"), exact=True).click()

    def open_sheet(self, picture):
        """Behind a picture on the first screen or in the lobby: who, deck or rules."""
        names = {"who": "Who’s playing?", "deck": "Deck:", "rules": "Rules and pace"}
        self.page.get_by_role("button", name=self.words(names[picture])).click()

    def sees(self, words):
        # The page wraps names in marks that keep their direction to themselves.
        pattern = re.compile("[\u2068\u2069]?".join(map(re.escape, words)))
        pattern = self.words(words) if self.language else pattern
        self.until(self.page.get_by_text(pattern).filter(visible=True).count)

    def watch(self):
        """From now on, `saw` knows all that has been on the screen."""
        self.page.evaluate(WATCH)
        return self

    def saw(self, words):
        among_shown = "(words) => [...shown].some((text) => text.includes(words))"
        self.until(lambda: self.page.evaluate(among_shown, words))

    def sees_card(self, card):
        """An arranged pack may hold copies, such as "8S2", which are drawn alike."""
        self.page.evaluate(FRAME_WITH, f'.board [data-card="{card[:2]}"]')

    def carry_on(self):
        self.page.get_by_role("dialog").locator(self.button("Carry on")).click()
        # A short game can be over by the time that we look.
        self.until(self.page.locator(".game:not(.paused):focus, .results").count)
        return self

    def until(self, condition, patience_s=20):
        deadline = time.monotonic() + patience_s
        while time.monotonic() < deadline:
            if result := condition():
                return result
            self.page.wait_for_timeout(25)
        raise AssertionError(f"It never came about. The page says {self.page.inner_text('body')!r}")

    def press(self, key):
        self.page.keyboard.press(key)

    def play_out(self, flip, call):
        """Plays seat 0 honestly until someone has won. `call` is given the match."""
        view = {}
        while "winners" not in (
            view := self.until(lambda old=view: self.view != old and self.view)
        ):
            if "matches" in view:
                self.sees_card(view["matches"][0]["cards"][-1])
                self.react()
                call(view["matches"][0])
            elif view["turn"] == 0 and "roll" not in view:
                self.frames(3)  # The page takes no flip until it has drawn the turn.
                flip()

        self.sees("How everyone did")
        return view["winners"]

    def frames(self, count):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def react(self, ms=150):
        """Take as long as a quick person does. A press any sooner is a guess."""
        self.page.wait_for_timeout(ms)

    def touch(self, *targets, at=None):
        """Land a finger on each target, all at once. `at` dates it, by `time.time`."""
        boxes = [target.bounding_box() for target in targets]
        fingers = [
            {"id": id, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for id, box in enumerate(boxes)
        ]
        self._feel("touchStart", fingers, at)
        self._feel("touchEnd", [], at)

    def spread_fingers(self):
        """Draw two fingers apart in the middle of the screen, as if to zoom in."""
        x, y = (length / 2 for length in self.page.viewport_size.values())

        for kind, gap in [("touchStart", 30), *(("touchMove", gap) for gap in (60, 90, 120))]:
            self._feel(kind, [{"id": 0, "x": x - gap, "y": y}, {"id": 1, "x": x + gap, "y": y}])
        self._feel("touchEnd", [])
        self.frames(2)

    def _feel(self, kind, fingers, at=None):
        event = {"type": kind, "touchPoints": fingers} | ({"timestamp": at} if at else {})
        self._screen.send("Input.dispatchTouchEvent", event)

    @cached_property
    def _screen(self):
        return self.page.context.new_cdp_session(self.page)


def crowded(seats, call="shout", match=False):
    """Stocks and moves that leave a card at every seat and three pools out, and maybe a match."""
    ranks = "6T9QKA8J2345"
    flips = ranks[: 2 + seats] + ranks[1 + seats] if match else ranks
    plans = [[] for _ in range(seats)]
    for flip in range(3 + seats):
        plans[flip % seats].append(flips[flip] + "HSDC"[flip % 4])

    spare = [rank + suit for suit in "HSDC" for rank in ranks + "7"]
    spare = [card for card in spare if not any(card in plan for plan in plans)]
    while spare:
        min(plans, key=len).append(spare.pop())

    moves = []
    for flip in range(3):
        card = plans[flip % seats][flip // seats]
        aim = {"slap": {"slap": card}, "animal": {"say": "pool"}}.get(call, {})
        moves += ["flip", {"calls": [{"seat": flip % seats, "ms": 500, **aim}]}]

    return [" ".join(plan) for plan in plans], moves + ["flip"] * seats
