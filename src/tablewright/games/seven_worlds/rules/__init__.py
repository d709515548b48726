"""What players and Control can do, and what follows: one module a topic."""
