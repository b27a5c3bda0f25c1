"""Finds the call in a clip, with PocketSphinx and the English model that it ships."""

from collections.abc import Sequence
from importlib.util import find_spec

from playsnap.game.errors import SnapError

MAX_CLIP_BYTES = 2 * 16 * 1400  # 1.2 s of sound after 0.2 s of the room, at 16 kHz.
DECOYS = ["stop", "no", "yes", "oh", "turn", "go", "my", "your", "wait"]


def installed() -> bool:
    return find_spec("pocketsphinx") is not None


class Recogniser:
    def __init__(self) -> None:
        if not installed():
            raise SnapError("Hearing words needs an extra: pip install 'playsnap[voice]'")

        from pocketsphinx import Decoder

        self._decoder = Decoder(lm=None, loglevel="FATAL", bestpath=False, warp_params="1.4")

    def hear(self, pcm: bytes, animals: Sequence[str]) -> str | None:
        """Gives "snap", "pool" or one of the animals, and None for anything else."""
        if len(pcm) > MAX_CLIP_BYTES or len(pcm) % 2 or not any(pcm):
            return None

        calls = {"snap": "snap", "snap pool": "pool"} | {animal: animal for animal in animals}
        words = " | ".join([*calls, *DECOYS])
        self._decoder.add_jsgf_string("calls", f"#JSGF V1.0; grammar g; public <a> = {words};")
        self._decoder.activate_search("calls")
        self._decoder.start_utt()
        self._decoder.process_raw(pcm, full_utt=True)
        self._decoder.end_utt()
        heard = self._decoder.hyp()
        return calls.get(heard.hypstr) if heard else None
