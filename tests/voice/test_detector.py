"""The page's detector, under Deno. Times here are positions in the sound, not on a clock."""

import numpy as np
import pytest

from harness.detector import detect
from harness.speech import RATE, at_level, in_room, say
from playsnap.voice import MAX_CLIP_BYTES

pytestmark = pytest.mark.slow


def tone(seconds, decibels=-20, hertz=800, rate=RATE):
    return at_level(np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate), decibels)


def silence(seconds, rate=RATE):
    return np.zeros(round(seconds * rate))


def starts(*parts):
    return [start for start, _ in detect(np.concatenate(parts))]


@pytest.mark.parametrize("words", ["Snap!", "Snap Pool!", "Owl!", "Octopus!"])
def test_a_call_is_one_sound_dated_from_its_start(words):
    assert starts(in_room(say(words), 1.234, 1)) == pytest.approx([1.234], abs=0.03)


def test_a_call_is_found_in_a_noisy_room():
    assert starts(in_room(say("Snap!"), 2, 1, noisy=True)) == pytest.approx([2], abs=0.15)


def test_a_soft_voice_with_no_hiss_is_found_in_a_noisy_room():
    scene = in_room(tone(0.4, hertz=250), 2, 1, noisy=True)

    assert starts(scene) == pytest.approx([2], abs=0.03)


@pytest.mark.parametrize("rate", [8_000, 16_000, 44_100, 48_000, 96_000])
def test_any_sample_rate_gives_the_same_start_and_a_clip_at_16_khz(rate):
    scene = np.concatenate([silence(1, rate), tone(0.5, rate=rate), silence(1, rate)])
    [(start, clip)] = detect(scene, rate)

    samples = np.frombuffer(clip, np.int16)
    hertz = np.fft.rfftfreq(len(samples), 1 / 16_000)[np.abs(np.fft.rfft(samples)).argmax()]
    assert start == pytest.approx(1, abs=0.015)
    assert hertz == pytest.approx(800, abs=2)


@pytest.mark.parametrize(
    "scene",
    [
        pytest.param(silence(3), id="silence"),
        pytest.param(in_room(silence(10), 0, 0, noisy=True), id="a noisy room"),
        pytest.param(tone(3), id="a hum from the first"),
        pytest.param(in_room(tone(0.005, -6), 1, 1), id="a click"),
        pytest.param(in_room(tone(0.5, -50), 1, 1), id="a murmur"),
        pytest.param(in_room(tone(0.5, hertz=50), 1, 1), id="a rumble"),
        pytest.param(in_room(tone(0.1, -26, hertz=100), 1, 1), id="a thud"),
    ],
)
def test_what_is_no_shout(scene):
    assert starts(scene, silence(1)) == []


def test_a_pause_parts_two_sounds_only_if_it_is_long():
    def around(pause):
        return starts(silence(2), tone(0.2), silence(pause), tone(0.2), silence(1))

    assert around(0.2) == pytest.approx([2], abs=0.015)
    assert around(0.5) == pytest.approx([2, 2.7], abs=0.015)


def test_a_long_sound_is_one_clip_that_the_server_will_take():
    [(_, clip)] = detect(np.concatenate([silence(2), tone(4), silence(1)]))
    assert len(clip) == MAX_CLIP_BYTES


def test_a_shout_stands_out_from_a_hum_that_has_become_the_room():
    found = starts(silence(2), tone(4, -30), tone(0.3, -10), tone(1, -30))
    assert found == pytest.approx([2, 6], abs=0.015)


def test_an_overloaded_microphone_clips_and_does_not_wrap():
    [(_, clip)] = detect(np.concatenate([silence(1), tone(0.3, 6), silence(1)]))
    samples = np.frombuffer(clip, np.int16)
    assert np.mean(np.abs(samples[samples != 0]) == 0x7FFF) > 0.5


CARDS = [
    "Fox deals.",
    "two, Fox.",
    "six, Panda.",
    "ace, Fox.",
    "Panda wins 4 cards!",
    "eight, Fox.",
]


def spoken_cards(voice, decibels):
    """A card every 2 s, as the microphone hears it, and when the device is speaking."""
    scene, spans = in_room(silence(2 * len(CARDS)), 1, 1), []

    for place, words in enumerate(CARDS):
        sound, at = at_level(say(words, voice, cents=0), decibels), 1 + 2 * place
        scene[at * RATE :][: len(sound)] += sound
        spans.append((at - 0.1, at + len(sound) / RATE + 0.3))

    return scene, spans


@pytest.mark.parametrize("voice", ["espeak:en-gb", "flite:slt"])
@pytest.mark.parametrize("decibels", [-30, -12])
def test_the_devices_own_voice_is_no_shout_however_loud(voice, decibels):
    scene, spans = spoken_cards(voice, decibels)

    assert len(detect(scene)) > 1
    assert detect(scene, speaking=spans) == []


@pytest.mark.parametrize("voice", ["espeak:en-gb", "flite:slt"])
def test_a_shout_over_the_devices_own_voice_is_found(voice):
    scene, spans = spoken_cards(voice, -32)
    shout = at_level(say("Snap!"), -17)
    scene[round(11.2 * RATE) :][: len(shout)] += shout

    [(start, _)] = detect(scene, speaking=spans)
    assert start == pytest.approx(11.2, abs=0.15)
