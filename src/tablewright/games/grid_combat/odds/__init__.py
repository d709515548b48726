"""Exact odds of Attacks and Tests, from the arithmetic that play uses."""
