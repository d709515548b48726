"""The Director's editor. Its changes are commands like any other, so each is saved and reverts."""
