"""Seats, pace, the referee and the bots. Time, in milliseconds, and chance are passed in."""
