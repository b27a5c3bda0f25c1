"""Snap on paper: one table's rules, and any deck as cards to cut out."""

from playsnap.sheet.forms import as_cards, as_html, as_text
from playsnap.sheet.wording import wording_in

__all__ = ["as_cards", "as_html", "as_text", "wording_in"]
