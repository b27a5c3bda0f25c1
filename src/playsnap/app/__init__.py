"""Snap with no server: the Python that a browser runs in a worker. See docs/architecture.md."""

from playsnap.app.engine import Engine

__all__ = ["Engine"]
