"""A running game: its one writer, its clock, its seats and who is watching. It knows no HTTP."""

from tablewright.table.host import Host, UnknownSeat
from tablewright.table.opening import create, ruleset_of
from tablewright.table.table import Table

__all__ = ["Host", "Table", "UnknownSeat", "create", "ruleset_of"]
