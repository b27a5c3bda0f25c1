"""The page's own detector, run under Node."""

import base64
import json
from pathlib import Path

import numpy as np

from harness.speech import RATE, Sound, run

DETECT = Path(__file__).with_name("detect.js")


def detect(scene: Sound, rate: int = RATE) -> list[tuple[float, bytes]]:
    """Each sound that it finds: its start in seconds, and its clip."""
    output = run(["node", str(DETECT), str(rate)], scene.astype(np.float32).tobytes())
    sounds = map(json.loads, output.splitlines())
    return [(sound["start"], base64.b64decode(sound["clip"])) for sound in sounds]
