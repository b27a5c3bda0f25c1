"""The page's own detector, run under Deno."""

import base64
import json
from collections.abc import Sequence

import numpy as np

from harness.speech import RATE, Sound
from pagebuild import deno


def detect(
    scene: Sound, rate: int = RATE, speaking: Sequence[tuple[float, float]] = ()
) -> list[tuple[float, bytes]]:
    """Each sound's start in seconds, and its clip. `speaking` is when the device's voice is on."""
    samples = scene.astype(np.float32).tobytes()
    output = deno("run", "harness/detect.ts", rate, json.dumps(speaking), given=samples)

    sounds = map(json.loads, output.splitlines())
    return [(sound["start"], base64.b64decode(sound["clip"])) for sound in sounds]
