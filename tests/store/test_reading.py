"""A table's state as the second release stored it. tests/server/test_sample.py opens databases."""

from pathlib import Path

from msgspec import json

from playsnap.decks.built_in import built_in
from playsnap.game.rules import choose_rules
from playsnap.store.reading import read_state
from playsnap.table.access import Access, Removed
from playsnap.table.choices import Choices

SAVED = (Path(__file__).parents[1] / "samples/table-2.json").read_bytes()


def test_a_little_ones_series_opens_whole_and_is_migrated_once():
    state = read_state(SAVED)

    assert state.choices == Choices(
        *(choose_rules("little-ones"), 2_500, True, True),
        first_dealer=1,
        first_to=3,
        kind="little_one",
        deck=built_in("everyday-things"),
    )
    assert [
        (p.name, p.chosen_name, p.part, p.handicap_ms, p.wins) for p in state.seating.players
    ] == [
        ("Mo", "Mo", "child", 0, 1),
        ("Grown-up", "", "grown_up", 1_500, 1),
    ]
    removed = (Removed("rude", ("Fox",)),)
    assert state.access == Access("ann", locked=True, guests=("ann", "gran"), removed=removed)
    assert json.decode(json.encode(state.game)) == json.decode(SAVED)["game"]
    assert read_state(json.encode(state)) == state
