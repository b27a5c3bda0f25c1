from functools import cache

import pytest

from harness.detector import detect
from harness.speech import in_room, say


@pytest.fixture(scope="session")
def clip():
    """Makes the clip that the page would send for some words."""

    @cache
    def clip(words, cents=400, noisy=False, **speaker):
        [(_, clip)] = detect(in_room(say(words, cents=cents, **speaker), 1, 1, noisy))
        return clip

    return clip


@pytest.fixture(scope="session")
def hear():
    from playsnap.voice.recogniser import Recogniser

    return Recogniser().hear
