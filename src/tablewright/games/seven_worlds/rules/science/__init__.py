"""Project cards, the dice that fill them, and what they give (SW16-SW24)."""
