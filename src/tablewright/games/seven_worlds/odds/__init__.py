"""Exact odds of every roll and draw, from the `mechanics` that play uses."""
