"""Finds the call in a clip, with PocketSphinx and the English model that it ships."""

import heapq
from array import array
from collections import Counter
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from playsnap.game.errors import SnapError

MAX_CLIP_BYTES = 2 * 16 * 1400  # 1.2 s of sound after 0.2 s of the room, at 16 kHz.
MIN_CLIP_BYTES = 2 * 16 * 200  # No word is shorter, and an empty clip would jam the decoder.

# The model knows adults. Slowing a clip lowers a smaller person's voice to theirs.
SLOWINGS = (1.0, 1.2, 1.4)
CLOSE_FIT = 0.0005  # A reading that no other repeats must fit this nearly as well as the best.

# Chatter needs something better to be taken for than a call.
DECOYS = 600

CRIES = {"snap": "snap", "snap_pool": "pool"}
OTHER_WORD_WEIGHT = 1e-8  # The cries are far likelier than any one animal or decoy.

# The model is American, and hears the "a" of a British "snap" as AA.
PRONUNCIATIONS = {
    "snap(2)": "S N AA P",
    "snap_pool": "S N AE P P UW L",
    "snap_pool(2)": "S N AE P UW L",
    "snap_pool(3)": "S N AA P P UW L",
}


def installed() -> bool:
    return find_spec("pocketsphinx") is not None


class Recogniser:
    def __init__(self) -> None:
        if not installed():
            raise SnapError("Hearing words needs an extra: pip install 'playsnap[voice]'")

        from pocketsphinx import Decoder

        self._decoys = _commonest_words(DECOYS)
        self._decoder = Decoder(lm=None, loglevel="FATAL", bestpath=False, topn=8)
        for word, phones in PRONUNCIATIONS.items():
            self._decoder.add_word(word, phones, False)

    def hear(self, pcm: bytes, animals: Sequence[str]) -> str | None:
        """Gives "snap", "pool" or one of the animals, and None for anything else or if unsure."""
        if not MIN_CLIP_BYTES <= len(pcm) <= MAX_CLIP_BYTES or len(pcm) % 2 or not any(pcm):
            return None

        calls = CRIES | {animal: animal for animal in animals}
        self._expect([*calls, *self._decoys])
        readings = [self._read(_slowed(pcm, factor)) for factor in SLOWINGS]

        best = max(fit for fit, _ in readings)
        votes = Counter(word for _, word in readings)
        likely = {word for fit, word in readings if best - fit < CLOSE_FIT or votes[word] > 1}
        heard = {calls[word] for word in likely if word in calls}

        # A wrong call is penalised and a missed one is not, so two different calls make none.
        return heard.pop() if len(heard) == 1 else None

    def _expect(self, words: Sequence[str]) -> None:
        """Sets a grammar of any one of the words."""
        arcs = [(0, 1, 1.0 if word in CRIES else OTHER_WORD_WEIGHT, word) for word in words]
        self._decoder.add_fsg("words", self._decoder.create_fsg("words", 0, 1, arcs))
        self._decoder.activate_search("words")

    def _read(self, pcm: bytes) -> tuple[float, str]:
        """How well the likeliest word fits, frame for frame, and that word."""
        self._decoder.reinit_feat()  # Forgets the noise of the last clip's room.
        self._decoder.start_utt()
        self._decoder.process_raw(pcm, full_utt=True)
        self._decoder.end_utt()

        heard = self._decoder.hyp()
        if not heard:
            return 0, ""

        return heard.score ** (1 / self._decoder.n_frames()), heard.hypstr


def _commonest_words(count: int) -> list[str]:
    """By the model's own counts. The shortest words are left out: they are seldom said alone."""
    from pocketsphinx import Config, LogMath, NGramModel

    config = Config()
    english = NGramModel(config, LogMath(), config["lm"])
    entries = Path(config["dict"]).read_text(encoding="utf-8").split()
    words = [word for word in entries if len(word) > 3 and word.isalpha()]

    return heapq.nlargest(count, words, key=lambda word: english.prob([word]))


def _slowed(pcm: bytes, factor: float) -> bytes:
    samples = array("h", pcm)
    slowed = array("h")

    for step in range(int((len(samples) - 1) * factor)):
        place = step / factor
        index = int(place)
        before, after = samples[index], samples[index + 1]
        slowed.append(int(before + (after - before) * (place - index)))

    return slowed.tobytes()
