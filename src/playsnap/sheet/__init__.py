"""The rule sheet: one table's rules, for playing with real cards."""

from playsnap.sheet.forms import as_html, as_text

__all__ = ["as_html", "as_text"]
