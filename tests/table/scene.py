"""A table with a stacked deck, at which a test says who presses when."""

from random import Random

from playsnap.game.cards import PACK
from playsnap.game.errors import SnapError
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.scores import scores_of
from playsnap.table.views import Miss, View
from tests.table.network import Page, Server

PACE_MS = 1_200
MATCH = "8H 8S"  # it shows at the second flip


class Stacked(Random):
    deck = ()

    def sample(self, cards, count):
        return (
            list(self.deck) if cards == list(PACK) and self.deck else super().sample(cards, count)
        )


class Scene(Server):
    """A person on a page of their own for each of `lags`, and then the bots. Seat 0 hosts.

    The cards of `first` are flipped in that order. The rest of the pack follows, by rank.
    """

    def __init__(self, first="", lags=(0, 0), bots=(), auto_flip=True, rest=PACK, seed=1, **rules):
        super().__init__(Stacked(seed))
        if cards := first.split():
            self.random.deck = cards + [card for card in rest if card not in cards]

        self.pages = []
        for lag_ms in lags:
            self.arrive(lag_ms, auto_flip=auto_flip)
        for level in bots:
            self.host(Sit(bot=level))
        self.host(Configure(rules, PACE_MS))

    @property
    def views(self):
        return self.news(View)

    @property
    def view(self):
        return self.views[-1]

    @property
    def setup(self):
        return self.table.greeting()[0]

    @property
    def verdicts(self):
        return [view.verdict for view in self.views if view.verdict]

    @property
    def snaps(self):
        """Who won, or tied for, each match."""
        return [list(snap.seats) for verdict in self.verdicts for snap in verdict.snaps]

    @property
    def faults(self):
        return [(fault.seat, fault.cost) for verdict in self.verdicts for fault in verdict.faults]

    @property
    def misses(self):
        return [(miss.seat, miss.why) for miss in self.news(Miss)]

    @property
    def scores(self):
        state, entries = self.stored.state, self.stored.entries
        return scores_of(state.game, entries, state)

    def news(self, kind):
        return [news for _, news in self.sent if isinstance(news, kind)]

    def times(self, event):
        return [at for at, news in self.sent if isinstance(news, View) and news.event == event]

    def arrive(self, lag_ms=0, **sit):
        page = Page(self, f"page {len(self.pages)}", lag_ms)
        self.pages.append(page)
        page.connect()
        if not page.connected:
            raise SnapError(page.line.refusal.reason)
        self.receive(page.device, Sit(**sit))
        return page

    def host(self, order):
        self.receive(self.setup.host, Host(order) if isinstance(order, str) else order)

    def handicap(self, seat, ms):
        self.host(Sit(self.setup.players[seat].id, handicap_ms=ms))

    def deal(self, flips=0):
        self.host("deal")
        return self.until("flip", flips)

    def until(self, event, times=1):
        """Stop at the moment when the table has sent that many more such views."""
        seen = len(self.sent)
        while times > 0:
            assert self.step(self.now + 60_000), f"the table stopped before a {event}"
            times -= sum(getattr(news, "event", None) == event for _, news in self.sent[seen:])
            seen = len(self.sent)
        return self

    def press(self, seat, after_ms, page=None, **aim):
        """Press that long after the seat's page hears what the table is sending now."""
        page = page or self.pages[seat]
        self.at(self.now + page.lag_ms + after_ms, lambda: page.call(seat, **aim))

    def every(self, ms, action):
        def again():
            action()
            self.every(ms, action)

        self.at(self.now + ms, again)
