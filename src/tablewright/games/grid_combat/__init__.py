"""Grid combat: MCDM's 2023 playtest, run by a Director."""
