"""Snap, the card game. The names in `__all__` are kept for good; all else is internal."""

from playsnap.game.errors import SnapError
from playsnap.game.moves import Call
from playsnap.game.record import Game, deal, replay

__all__ = ["Call", "Game", "SnapError", "deal", "replay"]
