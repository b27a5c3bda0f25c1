"""Finds the call in a clip, by asking a speech model how likely each possible call is."""

import os
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from playsnap.table.player import ANIMALS
from playsnap.voice import model
from playsnap.voice.model import MAX_CLIP_BYTES, RATE

Floats = NDArray[np.float32]

MIN_CLIP_BYTES = 2 * RATE // 5  # No word is shorter than 0.2 s.
SLOWING = 1.15  # The model knows adults, and slowing a clip lowers a child's voice towards theirs.
HUSH = RATE // 2  # Silence after a word tells the model that it is whole.

CRIES = {"Snap": "snap", "Snap pool": "pool"}
LOOKALIKES = ["Snack", "Slap", "Snip", "Nap"]

# A score is the natural logarithm of a likelihood. docs/figures.md says how these were set.
BIAS = 0.7  # The model favours some words even in silence. This share of that is taken off.
ALONE = 2  # Talk may begin like a call, so the chance that nothing follows counts this many times.
SURE = 2.8  # A call must score this much,
DOUBT = 3.0  # and a lookalike must not beat it by more than this.

END = 2  # the token that ends what was said
NO_PAST = np.zeros((1, 8, 0, 52), np.float32)  # no tokens yet, for 8 heads of 52 numbers


class Recogniser:
    def __init__(self) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Without this, it reports to its makers.
        from onnxruntime import InferenceSession, SessionOptions

        options = SessionOptions()
        options.intra_op_num_threads = 1  # The tables need the other cores.
        options.add_session_config_entry("session.disable_quant_qdq", "1")  # Unpacks weights once.

        self._encoder = InferenceSession(model.folder() / model.ENCODER, options)
        self._decoder = InferenceSession(model.folder() / model.DECODER, options)
        self._tokenizer = Tokenizer.from_file(str(model.folder() / model.TOKENS)).compile()
        self._endings = [END, *map(self._tokenizer.token_to_id, ".,!?")]

        words = [*CRIES, *LOOKALIKES, *map(str.title, ANIMALS)]
        self._in_silence = self._likelihoods(np.zeros(RATE, np.float32), words)

    def hear(self, pcm: bytes, animals: Sequence[str]) -> str | None:
        """Gives "snap", "pool" or one of the animals, and None for anything else or if unsure."""
        if not MIN_CLIP_BYTES <= len(pcm) <= MAX_CLIP_BYTES or len(pcm) % 2 or not any(pcm):
            return None

        calls = CRIES | {animal.title(): animal for animal in animals}
        heard = self._likelihoods(_sound_of(pcm), [*calls, *LOOKALIKES])
        scores = {word: heard[word] - BIAS * self._in_silence[word] for word in heard}

        best = max(calls, key=lambda word: scores[word])
        needed = max(SURE, *(scores[word] - DOUBT for word in LOOKALIKES))
        return calls[best] if scores[best] >= needed else None

    def _likelihoods(self, sound: Floats, words: Sequence[str]) -> dict[str, float]:
        """For each word, the logarithm of the chance that it was said, and nothing more."""
        spellings = [list(self._tokenizer.encode(word).ids) for word in words]
        chances = self._next_tokens(sound, spellings)

        return {
            word: float(
                sum(chance[place, token] for place, token in enumerate(spelling[1:]))
                + ALONE * np.logaddexp.reduce(chance[len(spelling) - 1, self._endings])
            )
            for word, spelling, chance in zip(words, spellings, chances, strict=True)
        }

    def _next_tokens(self, sound: Floats, spellings: list[list[int]]) -> Floats:
        """By spelling, place and token: the logarithm of the chance that the token comes next."""
        [encoded] = self._encoder.run(None, {"input_values": sound[np.newaxis]})
        longest = max(map(len, spellings))

        inputs = {each.name: NO_PAST for each in self._decoder.get_inputs()} | {
            "input_ids": np.array([each + [END] * (longest - len(each)) for each in spellings]),
            "encoder_hidden_states": encoded.repeat(len(spellings), axis=0),
            "use_cache_branch": np.array([False]),
        }
        logits: Floats = self._decoder.run(["logits"], inputs)[0]

        logits[:, 0, END] = -np.inf  # Something was said, though the model often doubts it.
        logits -= logits.max(axis=-1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=-1, keepdims=True))
        return logits


def _sound_of(pcm: bytes) -> Floats:
    """The clip as the model hears it best: slowed, at half of full scale, and then silence."""
    samples = np.frombuffer(pcm, "<i2").astype(np.float32)
    places = np.arange(len(samples))

    slowed = np.interp(np.arange(0, places[-1], 1 / SLOWING), places, samples)
    levelled = slowed / (2 * np.abs(samples).max())
    return np.pad(levelled, (0, HUSH)).astype(np.float32)
