"""What a game of Seven Worlds is made of. Nothing here imports a rule."""
