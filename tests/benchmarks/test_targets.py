"""The statistical benchmarks, at a size that is quick."""

import json
from functools import partial

import pytest

from benchmarks import balance, lengths, odds
from benchmarks.targets import Target, judge, missed, near


@pytest.mark.parametrize(("measured", "status"), [(0.4, 1), (0.5, 0), (1.5, 0), (1.6, 1)])
def test_a_miss_is_named_and_fails_the_run(capsys, measured, status):
    with pytest.raises(SystemExit) as stop:
        judge(iter([Target("met", 3, least=3), near("share", measured, 1, 0.5)]), as_json=True)

    misses = [f"share: {measured} is not from 0.5 to 1.5"] * status
    assert json.loads(capsys.readouterr().out) == {"met": 3, "share": measured, "missed": misses}
    assert stop.value.code == status


BRIEF = ["bots", "ladder", "first_games", "handicaps", "lively"]  # the rest need many games


def test_a_few_hundred_shuffled_packs_are_near_the_exact_figures():
    assert missed(odds.measure(deals=400)) == []


def test_a_pack_that_is_only_cut_misses_them(monkeypatch):
    def cut(cards, random):
        at = random.randrange(len(cards))
        return " ".join([*cards[at:], *cards[:at]])

    monkeypatch.setattr(odds, "shuffled", cut)
    assert not next(odds.measure(deals=50)).is_met


@pytest.mark.slow
@pytest.mark.parametrize("measure", [partial(balance.measure, parts=BRIEF), lengths.measure])
def test_each_figure_can_be_measured_and_has_a_name_of_its_own(measure):
    names = [target.name for target in measure(games=1)]

    assert len(set(names)) == len(names) > 0
