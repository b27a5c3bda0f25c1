"""What the page asks for apart from a table. It does no I/O, so any backend can run it."""

from playsnap.page.calls import CALLS, answer
from playsnap.page.catalogue import Catalogue, catalogue_of
from playsnap.page.planning import Edit, plan

__all__ = ["CALLS", "Catalogue", "Edit", "answer", "catalogue_of", "plan"]
