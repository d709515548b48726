"""The parts of a view that only Control gets."""
