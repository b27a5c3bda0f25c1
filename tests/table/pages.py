"""A table that is made from an order, and pages that speak to it through their sessions."""

from random import Random

from msgspec import json

from playsnap.page.planning import first_plan
from playsnap.page.standing import Standing
from playsnap.session import Session
from playsnap.simulation.stage import CODE, Stage
from playsnap.store import StoredTable
from playsnap.table.messages import Ask, Hello
from playsnap.table.plan import Order, table_for
from playsnap.table.views import Refusal, Setup, View
from tests.table.network import Disk

INVITES = Order(first_plan().plan, invites=True)


class Party(Stage):
    """Its owner is Ann."""

    def __init__(self, order=INVITES):
        disk = Disk()
        disk.create(CODE, StoredTable(table_for(order, "ann")))
        super().__init__(Random(1), disk)
        self.ann = self.open("ann")

    def open(self, device, visible=True):
        return Tab(self, device, visible)

    def seat(self, device, sit):
        tab = self.open(device)
        tab.ask(sit)
        return tab

    def restart(self):
        self.runner.close()
        self.start()


class Tab:
    def __init__(self, party, device, visible):
        self.heard = []
        self.is_open, self.last_words = True, None
        hello = Hello("-" * 16, visible, party.runner.table.room.access.key, page=True)
        self.session = Session(self, party.runner, device, hello)

    @property
    def standing(self):
        return self.all(Standing)[-1]

    @property
    def rights(self):
        return self.standing.rights

    @property
    def setup(self):
        return self.all(Setup)[-1]

    @property
    def view(self):
        return self.all(View)[-1]

    @property
    def names(self):
        return [player.name for player in self.setup.players]

    def all(self, kind):
        return [news for news in self.heard if isinstance(news, kind)]

    def say(self, message):
        """Gives the code of its refusal, if it is refused."""
        before = len(self.all(Refusal))
        self.session.receive(json.encode(message).decode())
        return next(
            (refusal.code or refusal.reason for refusal in self.all(Refusal)[before:]), None
        )

    def ask(self, *requests):
        for request in requests:
            assert not self.say(Ask(self.standing.done + 1, self.standing.round, request))

    def close(self):
        self.session.leave()

    def send(self, news):
        self.heard.append(news)

    def hang_up(self, why=None):
        self.is_open, self.last_words = False, why
