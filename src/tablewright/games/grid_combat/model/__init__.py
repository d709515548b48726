"""What a fight is made of. No rule is here."""
