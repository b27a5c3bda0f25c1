"""Tells calls from chatter. Only hearing needs the extra, `playsnap[voice]`; importing does not."""

from playsnap.voice.listener import Listener
from playsnap.voice.recogniser import MAX_CLIP_BYTES, Recogniser, installed

__all__ = ["MAX_CLIP_BYTES", "Listener", "Recogniser", "installed"]
