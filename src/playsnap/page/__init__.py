"""What Python decides for the page. It does no I/O, so any backend can run it."""

from playsnap.page.calls import CALLS, answer
from playsnap.page.catalogue import Catalogue, catalogue_of

__all__ = ["CALLS", "Catalogue", "answer", "catalogue_of"]
