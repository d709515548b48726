"""Playing a game many times with bots, and saying what happened."""
