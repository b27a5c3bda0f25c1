"""The ways in which Snap says no."""


class SnapError(ValueError):
    """A refusal, worded for whoever caused it. Nothing has changed."""


class InvalidError(SnapError):
    """The input makes no sense at any table: an unknown card, option or move."""


class IllegalError(SnapError):
    """The input makes sense, but is not allowed here and now."""


class LimitError(SnapError):
    """Too much or too fast. The same request may do later."""
