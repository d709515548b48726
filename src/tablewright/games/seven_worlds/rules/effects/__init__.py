"""Applying effects, aiming them, checking them and putting them in words."""
