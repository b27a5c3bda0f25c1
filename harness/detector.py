"""The page's own detector, run under Deno."""

import base64
import json

import numpy as np

from harness.speech import RATE, Sound
from pagebuild import deno


def detect(scene: Sound, rate: int = RATE) -> list[tuple[float, bytes]]:
    """Each sound that it finds: its start in seconds, and its clip."""
    output = deno("run", "harness/detect.ts", rate, given=scene.astype(np.float32).tobytes())
    sounds = map(json.loads, output.splitlines())
    return [(sound["start"], base64.b64decode(sound["clip"])) for sound in sounds]
