"""Tells calls from chatter. Only `recogniser` imports what the extra, `playsnap[voice]`, adds."""

from playsnap.voice.listener import Listener
from playsnap.voice.model import HOW_TO_INSTALL, MAX_CLIP_BYTES, installed

__all__ = ["HOW_TO_INSTALL", "MAX_CLIP_BYTES", "Listener", "installed"]
