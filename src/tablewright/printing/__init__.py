"""The print pack. A game says what is on each paper, as data, and typst sets it."""
