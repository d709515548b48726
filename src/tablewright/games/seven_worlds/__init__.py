"""Romance of the Seven Worlds, a megagame by Dillon Burke."""
