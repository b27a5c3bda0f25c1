"""Tells calls from chatter. Only `recogniser` imports what the extra, `playsnap[voice]`, adds."""

from playsnap.voice.listener import Listener
from playsnap.voice.model import MAX_CLIP_BYTES, how_to_install, installed

__all__ = ["MAX_CLIP_BYTES", "Listener", "how_to_install", "installed"]
