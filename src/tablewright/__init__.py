"""Tablewright hosts, measures and rehearses tabletop games."""
