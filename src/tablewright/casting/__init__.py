"""From a sign-up sheet to who plays whom."""

from tablewright.casting.casts import Cast, Part, cast_from, read_cast, roles_for, roles_in

__all__ = ["Cast", "Part", "cast_from", "read_cast", "roles_for", "roles_in"]
