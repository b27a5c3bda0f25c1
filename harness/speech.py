"""Synthetic speech, raised towards a child's pitch, and a room to say it in."""

import io
import subprocess
import wave
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from piper import PiperVoice

RATE = 48_000
SPEECH_DB = -22
NOISE_DB = SPEECH_DB - 10
HISS_DB = -70

Sound = NDArray[np.float64]


def fake_microphone(folder: Path, words: str, lead_s: float, tail_s: float) -> list[str]:
    """Flags for a Chromium that hears the words over and over. It needs espeak-ng and sox."""
    path = folder / "call.wav"
    sound = in_room(say(words), lead_s, tail_s)
    run([*f"sox -R -t f64 -r {RATE} -c 1 - -b 16".split(), str(path)], sound.tobytes())

    return ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={path}"]


def say(text: str, voice: str = "espeak:en-us+f2", cents: int = 400) -> Sound:
    """Speech at a set level, whose first sample is the start of the sound."""
    convert = f"sox -V1 -R -t wav - -t f64 -c 1 - gain -6 rate {RATE} pitch {cents}"
    sound = np.frombuffer(run(convert.split(), synthesise(text, voice)))

    # Sound is whatever comes within 35 dB of the loudest 5 ms.
    power = np.convolve(sound**2, np.ones(RATE // 200), "same")
    audible = np.flatnonzero(power > power.max() * 10**-3.5)
    return at_level(sound[audible[0] : audible[-1]], SPEECH_DB)


@cache
def synthesise(text: str, voice: str) -> bytes:
    engine, name = voice.split(":")
    if engine == "espeak":
        return run(["espeak-ng", "-v", name, "-s", "150", "--stdout", text])
    if engine == "flite":
        return run(["flite", "-voice", name, "-t", text, "-o", "/dev/stdout"])

    with io.BytesIO() as file:
        with wave.open(file, "wb") as wav:
            piper_voice(name).synthesize_wav(text, wav)
        return file.getvalue()


@cache
def piper_voice(name: str) -> "PiperVoice":
    # Imported here, since only the full benchmark needs them.
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model = f"en/{name.replace('-', '/')}/{name}.onnx"
    onnxruntime.set_seed(0)
    return PiperVoice.load(
        hf_hub_download("rhasspy/piper-voices", model),
        hf_hub_download("rhasspy/piper-voices", f"{model}.json"),
    )


def in_room(sound: Sound, before: float, after: float, noisy: bool = False, seed: int = 0) -> Sound:
    """The sound with some seconds either side, in a hushed room or a noisy one with an echo."""
    random = np.random.default_rng(seed)
    scene = np.pad(sound, (round(before * RATE), round(after * RATE)))
    hiss = random.normal(size=len(scene))
    if not noisy:
        return scene + at_level(hiss, HISS_DB)

    # The echo dies away in 0.3 s, and holds a tenth of the direct sound's energy.
    echo = random.normal(size=int(0.3 * RATE)) * np.logspace(0, -3, int(0.3 * RATE))
    echo *= np.sqrt(0.1 / np.sum(echo**2))
    size = 1 << len(scene).bit_length()
    echoes = np.fft.irfft(np.fft.rfft(scene, size) * np.fft.rfft(echo, size))

    # The noise falls by 5 dB an octave from 200 Hz.
    slope = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 200) ** (-5 / 6)
    noise = np.fft.irfft(np.fft.rfft(hiss, size) * slope)
    return scene + echoes[: len(scene)] + at_level(noise[: len(scene)], NOISE_DB)


def at_level(sound: Sound, decibels: float) -> Sound:
    return sound * float(10 ** (decibels / 20) / np.std(sound))


def run(command: list[str], feed: bytes = b"") -> bytes:
    return subprocess.run(command, input=feed, stdout=subprocess.PIPE, check=True).stdout
