"""Snap with no server: the Python that a browser runs in a worker. docs/app.md describes it."""

from playsnap.app.engine import Engine

__all__ = ["Engine"]
