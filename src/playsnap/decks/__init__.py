"""Decks: lists of groups, in which any two faces of one group match. See docs/deck-formats.md."""
