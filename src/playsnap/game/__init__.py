"""The rules of Snap. No clock, no network, and no randomness but what is passed in."""
