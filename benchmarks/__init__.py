"""Scripts that measure Snap, and the parts that they share with the tests."""
