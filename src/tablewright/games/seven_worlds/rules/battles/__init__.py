"""A battle from declaration to retreat (SW39-SW50)."""
