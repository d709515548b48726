"""What an organiser writes, how it is checked, and how it becomes a game."""
