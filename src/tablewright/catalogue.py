"""The games that this build offers."""
