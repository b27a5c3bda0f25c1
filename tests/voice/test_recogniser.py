import numpy as np
import pytest

from playsnap.game.errors import SnapError
from playsnap.table.names import ANIMALS
from playsnap.voice import MAX_CLIP_BYTES, Recogniser

pytestmark = pytest.mark.slow

TABLE = ["fox", "monkey", "rabbit", "tiger"]


@pytest.fixture(scope="module")
def hear():
    return Recogniser().hear


@pytest.mark.parametrize("cents", [0, 400])
@pytest.mark.parametrize(("words", "call"), [("Snap!", "snap"), ("Snap Pool!", "pool")])
def test_the_two_cries_are_told_apart_at_either_pitch(hear, clip, words, call, cents):
    assert hear(clip(words, cents), TABLE) == call


def test_a_british_snap_is_heard(hear, clip):
    assert hear(clip("Snap!", voice="espeak:en-gb+f3"), TABLE) == "snap"


def test_a_cry_is_heard_in_a_noisy_room(hear, clip):
    assert hear(clip("Snap!", noisy=True), []) == "snap"


def test_most_animals_are_heard_and_none_is_taken_for_another(hear, clip):
    heard = {animal: hear(clip(f"{animal}!"), list(ANIMALS)) for animal in ANIMALS}
    assert all(word in (animal, None) for animal, word in heard.items())
    assert sum(map(bool, heard.values())) >= 9


def test_an_animal_is_a_call_only_at_its_own_table(hear, clip):
    monkey = clip("Monkey!")
    assert [hear(monkey, TABLE), hear(monkey, ["fox"]), hear(monkey, [])] == ["monkey", None, None]


@pytest.mark.parametrize(
    "words", ["Your turn.", "Hurry up!", "Ha ha ha!", "Can I have some juice?"]
)
def test_chatter_is_no_call(hear, clip, words):
    assert hear(clip(words), TABLE) is None


def test_a_call_played_backwards_is_too_unsure_to_count(hear, clip):
    backwards = np.frombuffer(clip("Snap Pool!"), np.int16)[::-1]
    assert hear(backwards.tobytes(), TABLE) is None


@pytest.mark.parametrize(
    ("readings", "call"),
    [
        pytest.param([(0.9, "snap"), (0.9, "snap_pool"), (0.9, "snap")], None, id="two calls"),
        pytest.param([(0.8, "snap"), (0.9, "stop"), (0.8, "stop")], None, id="a better decoy"),
        pytest.param([(0.8, "snap"), (0.8, "snap"), (0.9, "stop")], "snap", id="two agree"),
        pytest.param([(0.8, "fox"), (0.9, "snap"), (0.9, "stop")], "snap", id="one good call"),
    ],
)
def test_a_call_counts_only_if_it_is_the_one_likely_call(hear, clip, monkeypatch, readings, call):
    remaining = iter(readings)
    monkeypatch.setattr(Recogniser, "_read", lambda *_: next(remaining))
    assert hear(clip("Snap!"), TABLE) == call


def test_what_was_heard_before_changes_nothing(hear, clip):
    clips = [clip(words, noisy=True) for words in ["Snap!", "Snack!", "Fox!", "Box!", "Tiger!"]]
    forwards = [hear(each, TABLE) for each in clips]
    assert [hear(each, TABLE) for each in reversed(clips)] == forwards[::-1]


@pytest.mark.parametrize(
    "pcm",
    [
        pytest.param(b"", id="empty"),
        pytest.param(b"\x01\x02", id="one sample"),
        pytest.param(b"\x01\x02" * 500, id="a few frames"),
        pytest.param(bytes(MAX_CLIP_BYTES), id="silence"),
        pytest.param(b"\xff\x7f" * 16_000, id="stuck at the top"),
        pytest.param(b"\xff\x7f\x00\x80" * 8_000, id="full scale"),
        pytest.param(np.random.default_rng(0).bytes(MAX_CLIP_BYTES), id="static"),
    ],
)
def test_a_clip_of_no_speech_is_no_call_and_does_no_harm(hear, clip, pcm):
    assert hear(pcm, TABLE) is None
    assert hear(clip("Snap!"), TABLE) == "snap"


def test_a_clip_that_is_too_long_or_ends_mid_sample_is_not_heard(hear, clip):
    assert hear(clip("Snap!") + b"\0", []) is None
    assert hear(clip("Snap!").ljust(MAX_CLIP_BYTES + 2, b"\0"), []) is None


def test_without_the_extra_it_names_the_install_command(monkeypatch):
    monkeypatch.setattr("playsnap.voice.recogniser.installed", lambda: False)
    with pytest.raises(SnapError, match=r"playsnap\[voice\]"):
        Recogniser()
