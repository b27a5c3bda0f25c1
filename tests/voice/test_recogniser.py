import subprocess
import sys

import numpy as np
import pytest

from playsnap.table.player import ANIMALS
from playsnap.voice import MAX_CLIP_BYTES, model

pytestmark = pytest.mark.slow

TABLE = ["fox", "monkey", "rabbit", "tiger"]


@pytest.mark.parametrize("cents", [0, 400])
@pytest.mark.parametrize(("words", "call"), [("Snap!", "snap"), ("Snap Pool!", "pool")])
def test_the_two_cries_are_told_apart_at_either_pitch(hear, clip, words, call, cents):
    assert hear(clip(words, cents), TABLE) == call


def test_a_british_snap_is_heard(hear, clip):
    assert hear(clip("Snap!", voice="espeak:en-gb-x-rp+f4"), TABLE) == "snap"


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


@pytest.mark.parametrize("words", ["Snack!", "Slap!"])
def test_a_lookalike_is_no_snap(hear, clip, words):
    assert hear(clip(words, voice="flite:kal16"), []) is None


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


def test_the_runtime_keeps_no_telemetry(tmp_path):
    """With telemetry on, it writes a device id and its reports under the home folder."""
    (tmp_path / "playsnap").symlink_to(model.folder().parent)
    environment = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    start = "from playsnap.voice.recogniser import Recogniser; Recogniser()"

    subprocess.run([sys.executable, "-c", start], env=environment, check=True)
    assert [path.name for path in tmp_path.iterdir()] == ["playsnap"]
