"""Pulp Actions, from the narration to the effect (SW6-SW15, SW55)."""
