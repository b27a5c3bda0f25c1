"""A table that deals from a deck."""

import json
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest

import playsnap
from playsnap.cli.telling import tell
from playsnap.decks.built_in import built_in
from playsnap.decks.deck import Deck
from playsnap.game.errors import SnapError
from playsnap.game.record import read_record
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.scores import record_of
from tests.table.scene import PACE_MS, Scene

SUMS = Deck("Sums", (("7", "3 + 4", "5 + 2"), ("4", "2 + 2"), ("1",)))


def with_deck(deck, short_pack=False, **table):
    scene = Scene(**table)
    scene.host(Configure(deck=deck, short_pack=short_pack))
    return scene


def written(scene):
    return msgspec.json.encode(record_of(scene.stored.state.game, scene.stored.entries))


def test_a_short_list_gives_a_small_pack_with_every_face():
    scene = with_deck(SUMS).deal()

    assert sum(scene.view.stocks) == 12
    assert {frozenset(faces) for faces in scene.setup.faces} == set(map(frozenset, SUMS.groups))


@pytest.mark.parametrize(("short_pack", "groups"), [(False, 13), (True, 6)])
def test_a_long_list_gives_fresh_groups_at_each_deal(short_pack, groups):
    scene, dealt = with_deck(built_in("letters"), short_pack), []
    for _ in range(3):
        dealt.append({min(faces) for faces in scene.deal().setup.faces})
        assert sum(scene.view.stocks) == 4 * len(dealt[-1]) == 4 * groups
        scene.host("count")

    assert all(before.isdisjoint(after) for before, after in pairwise(dealt))


def test_a_deck_is_checked_is_chosen_in_the_lobby_and_outlasts_a_restart():
    with pytest.raises(SnapError, match="Row 2"):
        with_deck(Deck("Long", (("a",), ("b" * 41,))))

    scene = with_deck(SUMS).deal()
    setup = scene.setup
    with pytest.raises(SnapError, match="lobby"):
        scene.host(Configure(deck=None))

    scene.crash()
    assert (scene.setup.deck, scene.setup.faces) == (setup.deck, setup.faces)
    assert (setup.deck.name, setup.deck.groups, setup.deck.pair) == ("Sums", 3, ("7", "3 + 4"))


def test_a_corrected_deck_is_taken_at_any_time_and_dealt_next():
    scene = with_deck(Deck("Pets", (("cat",), ("dgo",)), id="pets")).deal()
    corrected = (("cat",), ("dog",))
    with pytest.raises(SnapError, match="lobby"):
        scene.host(Configure(deck=Deck("Pets", corrected, id="other")))

    scene.host(Configure(deck=Deck("Pets", corrected, id="pets")))
    assert {faces[0] for faces in scene.setup.faces} == {"cat", "dgo"}

    scene.host("count")
    assert {faces[0] for faces in scene.deal().setup.faces} == {"cat", "dog"}


def test_cards_and_bots_allow_for_reading():
    def first_race(deck):
        scene = with_deck(deck, lags=[0], bots=[4]).deal(2)
        return scene.times("flip"), scene.until("race").view.verdict.right[0].ms

    (flips, reading), (_, seeing) = map(first_race, map(built_in, ["times-tables", "animals"]))

    assert flips[1] - flips[0] > PACE_MS + 1_000
    assert reading > seeing + 200


def test_a_record_holds_its_faces_only_if_it_has_any_and_they_are_told():
    scene = with_deck(Deck("Pets", (("cat", "chat"), ("dog", "chien"))), lags=[0], bots=[4, 4])
    scene.host(Sit(1, bot=4))
    scene.deal().host("skip")

    assert playsnap.replay(written(scene)).winners == list(scene.view.winners)
    assert json.loads(playsnap.replay(written(scene)).record())["format"] == 2
    assert 'flips "chat".' in "\n".join(tell(read_record(written(scene))))

    scene.host("lobby")
    scene.host(Configure(deck=None))
    plain = json.loads(written(scene.deal()))
    assert (plain["format"], "faces" in plain) == (1, False)


@pytest.mark.parametrize(
    "keys",
    [
        {"format": 2},
        {"faces": [["a"] * 4] * 2},
        {"format": 2, "faces": [["a"] * 4]},
        {"format": 2, "faces": [["a"] * 4, ["b"]]},
    ],
)
def test_a_record_whose_faces_do_not_fit_is_refused(keys):
    with pytest.raises(SnapError, match="faces"):
        playsnap.replay(json.dumps({"players": ["A", "B"], "deck": "AH 2S", **keys}))


def test_scores_tell_the_pairs_that_went_uncalled_and_those_that_were_mistaken():
    scene = Scene("8H 8S 2C 3C 9H 9S 4C 5C 7H 7S", false_snap="none", bench_flips=0).deal(4)
    scene.press(1, 400)  # at the two and the three
    scene.until("flip", 3).press(0, 300)  # the nines have just been covered
    scene.until("flip", 3).press(0, 400)
    scene.until("race").host("count")

    scores = scene.scores

    assert [score.uncalled for score in scores] == [[("8H", "8S")]] * 2
    assert [score.mistaken for score in scores] == [[], [("2C", "3C")]]


@pytest.mark.parametrize("deck", [None, built_in("french")])
def test_a_game_to_practise_has_those_groups_and_the_next_has_the_whole_deck(deck):
    def groups():
        game = scene.stored.state.game
        return {card[0]: game.face(card[0] + "C") or card[0] for card in game.deck.split()}

    scene = with_deck(deck).deal()
    before = groups()
    scene.host("count")

    scene.host(Host("deal", practise="K3"))
    assert {before["K"], before["3"]} < set(groups().values()) < set(before.values())
    assert sum(scene.view.stocks) == 16

    scene.host("count")
    assert sum(scene.deal().view.stocks) == 52


def test_the_sample_of_format_2_is_told_with_its_faces():
    record = read_record((Path(__file__).parents[1] / "samples/record-2.json").read_bytes())

    assert '      "3 + 4" and "7" match: Ada takes 2 cards.' in tell(record)
