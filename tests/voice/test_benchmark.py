import json

import pytest

from benchmarks import voice
from benchmarks.phrases import REPORTED_TALK, TUNING_TALK
from benchmarks.voice import Line, Trial, figures


def test_nothing_reported_on_is_tuned_on():
    assert not set(voice.REPORTED_VOICES) & set(voice.TUNING_VOICES)
    assert not set(REPORTED_TALK) & set(TUNING_TALK)


def test_a_miss_and_a_wrong_call_both_count_against_it_and_near_words_count_apart():
    snap, talk, near = Line("call", "Snap!", "snap"), Line("talk", "Oh!"), Line("near", "Snack!")
    trials = [
        Trial("a", snap, False, "snap", 10, 1),
        Trial("a", snap, False, "pool", 30, 1),
        Trial("a", snap, True, None, None, None),
        Trial("a", talk, False, None, 5, 1),
        Trial("a", near, False, "snap", 5, 1),
    ]
    expected = {
        "hit_clean": 0.5,
        "hit_noisy": 0,
        "wrong_call": 0.333,
        "false_accept": 0,
        "near_accept": 1,
        "onset_ms_median": 20,
    }
    assert figures(trials).items() >= expected.items()


def test_a_quick_run_downloads_no_voice():
    assert not any(name.startswith("piper") for name in voice.QUICK_VOICES)


@pytest.mark.slow
def test_a_full_run_ends_with_its_figures_and_fails_on_a_miss(monkeypatch, capsys):
    # The "talk" is a call, so that a working pipeline is sure to miss one target.
    lines = [Line("call", "Snap!", "snap"), Line("talk", "Snap!"), Line("near", "Dog!")]
    monkeypatch.setattr(voice, "script", lambda talk: lines)
    monkeypatch.setattr(voice, "REPORTED_VOICES", ["espeak:en-us+f2"])
    monkeypatch.setattr(voice, "CENTS", [400])

    with pytest.raises(SystemExit, match="false_accept"):
        voice.main(as_json=True)

    measured = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (measured["clips"], measured["detected"], measured["hit_clean"]) == (6, 1, 1)
