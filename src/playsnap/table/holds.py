"""How long a table waits for people. docs/fair-races.md gives the reason for each."""

from msgspec import Struct

CARD_READINGS = 2  # a card shows for longer by this many of an adult's, as a child reads slowly


class Holds(Struct, frozen=True):
    """Only tests change them, so as not to sit through them."""

    # The least time for which these stay on screen, so that they can be followed.
    deal_ms: int = 1_800
    resume_ms: int = 1_200
    race_ms: int = 2_200
    lively_race_ms: int = 1_500
    shuffle_ms: int = 3_500

    count_in_ms: int = 900
    hover_ms: int = 3_000  # then a player is flipped for
    host_grace_ms: int = 10_000  # a reload is not leaving
    hidden_host_grace_ms: int = 60_000  # nor is a glance at another app
    last_look_ms: int = 2_400  # the page shows the last cards before the results

    def after(self, event: str, is_lively: bool = False) -> int:
        if event == "race" and is_lively:
            return min(self.race_ms, self.lively_race_ms)
        return getattr(self, f"{event}_ms", 0)


HOLDS = Holds()
