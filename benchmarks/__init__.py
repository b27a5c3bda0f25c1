"""Scripts that measure Snap. Each fails if it misses a target."""
