"""Snap on paper: one table's rules, and any deck as cards to cut out."""

from playsnap.sheet.forms import as_cards, as_html, as_text

__all__ = ["as_cards", "as_html", "as_text"]
