"""Routes, pushes, and the templates and static files that every game shares."""
