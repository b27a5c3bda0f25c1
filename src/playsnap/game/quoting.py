"""Showing a refused value in its refusal."""

import reprlib


def quoted(value: object) -> str:
    """A few words long, however long or deeply nested the value is."""
    try:
        return repr(value[:40]) if isinstance(value, str) else reprlib.repr(value)[:40]
    except ValueError:  # Python will not write out thousands of digits
        return "a huge number"
