"""Eight players at a table where everything that can go wrong does, again and again."""

from random import Random

from playsnap.game.rules import PRESETS
from playsnap.table.messages import Configure, Host, Sit, Unseat, Visible
from playsnap.table.views import Setup, View
from tests.table.network import Page, Server

LAGS_MS = [0, 5, 30, 150, 400, 1_200]
SLOWEST_WRITE_MS = 1_500


class Household(Page):
    """A page and the people at it. They play, and as hosts they keep the table going."""

    def __init__(self, storm, name):
        super().__init__(storm, name, storm.random.choice(LAGS_MS), jitter=0.2)
        self.setup = None
        self.seen = []

    @property
    def seats(self):
        dealt = self.setup.players[: self.setup.dealt] if self.setup else []
        return [seat for seat, p in enumerate(dealt) if p.device == self.device and not p.bot]

    def hear(self, news):
        super().hear(news)
        if isinstance(news, Setup):
            self.setup = news
        elif isinstance(news, View):
            self.seen.append(news)
            self._play(news)

    def press(self, seat):
        if self.stamps:
            self.call(seat)

    def keep_going(self):
        if not self.connected:
            self.connect()
        elif self.view and self.setup.host == self.device:
            if self.view.paused:
                self.say(Host("resume"))
            elif self.view.winners:
                self.say(Host("deal"))
        self.stage.within(4_000, self.keep_going)

    def _play(self, view):
        storm = self.stage
        for seat in self.seats:
            if view.matches and storm.now < storm.stampede_until:
                storm.at(storm.now + 400, lambda seat=seat: self.press(seat))
            elif storm.random.random() < (0.7 if view.matches else 0.005):
                storm.within(2_000, lambda seat=seat: self.press(seat))
            if view.turn == seat:
                storm.within(2_000, lambda seat=seat: self.stamps and self.flip(seat))


class Storm(Server):
    """The seed chooses the rules, the lags and every mishap."""

    def __init__(self, seed):
        super().__init__(Random(seed))
        random = self.random
        self.mishaps = []
        self.stampede_until = 0
        self.pages = [Household(self, f"page {n}") for n in range(random.randint(2, 8))]
        for page in self.pages:
            page.keep_going()

        for page in self.pages + random.choices(self.pages, k=8 - len(self.pages)):
            self.receive("page 0", Sit(auto_flip=random.random() < 0.5, device=page.device))
        rules = PRESETS[list(PRESETS)[seed % len(PRESETS)]] | {
            "strict": random.random() < 0.3,
            "mercy": random.random() < 0.3,
            "stall_flips": random.choice([8, 30]),
        }
        self.receive("page 0", Configure(rules, even_up=random.random() < 0.5))
        self.receive("page 0", Host("deal"))
        self._next_mishap()
        self._keep_checking()

    @property
    def racing(self):
        return self.play.running and self.play.referee.time_to_beat() is not None

    def within(self, ms, action):
        self.at(self.now + self.random.randint(1, ms), action)

    def _keep_checking(self):
        for runner in [self.runner, *(line.runner for line in self.lines.values())]:
            self.check(runner)
        self.at(self.now + 1_000, self._keep_checking)

    def _next_mishap(self):
        mishap = self.random.choice(MISHAPS)
        mid_race = mishap is leave or self.random.random() < 0.3

        def strike():
            if mid_race and not self.racing:
                self.within(100, strike)
                return
            if pages := [page for page in self.pages if page.connected]:
                self.mishaps.append(mishap)
                mishap(self, self.random.choice(pages))
            self._next_mishap()

        self.within(12_000, strike)


def stall(storm, page):
    page.stall(storm.random.randint(100, 10_000))


def drop(storm, page):
    page.drop()


def reload(storm, page):
    page.drop()
    page.stamps = {}


def hide(storm, page):
    page.say(Visible(False))
    storm.within(10_000, lambda: page.say(Visible(True)))


def leave(storm, page):
    """A player gives up their seat and goes, to come back for the next deal."""
    line = page.line
    for seat in page.seats[:1]:
        line.runner.receive(line, Unseat(page.setup.players[seat].id))
        line.runner.receive(line, Sit())
    page.drop()


def stampede(storm, page):
    """For a while, all eight call each match at the same instant."""
    storm.stampede_until = storm.now + 15_000


def crash(storm, page):
    storm.crash()


def crash_while_writing(storm, page):
    """The write lands after the next runner has loaded the table."""

    def crash_if_writing():
        if storm.runner.is_waiting:
            storm.crash()
        elif storm.store.delay_ms:
            storm.within(100, crash_if_writing)

    slow_disk(storm, page)
    crash_if_writing()


def slow_disk(storm, page):
    storm.store.delay_ms = storm.random.randint(100, SLOWEST_WRITE_MS)
    storm.within(10_000, lambda: setattr(storm.store, "delay_ms", 0))


def full_disk(storm, page):
    storm.store.is_full = True
    storm.within(8_000, lambda: setattr(storm.store, "is_full", False))


def outage(storm, page):
    storm.store.is_away = True
    storm.within(8_000, lambda: setattr(storm.store, "is_away", False))


def lost_answer(storm, page):
    storm.store.loses_answers = True
    storm.within(3_000, lambda: setattr(storm.store, "loses_answers", False))


def second_server(storm, page):
    """One page comes back to another server, while the first plays on for the rest."""
    page.drop()
    storm.start()
    page.connect()


MISHAPS = [
    *(stall, drop, reload, hide, leave, stampede),
    *(crash, crash_while_writing, slow_disk, full_disk, outage, lost_answer, second_server),
]
