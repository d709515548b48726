"""Putting people in the characters' seats."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.players import Player
from tablewright.kernel import Command, Fact, Refused, Seat, State, Transaction, command
from tablewright.kernel.casting import Booking

LONGEST_SEAT_NAME = 120


class SeatCast(Command, frozen=True, tag="seat_cast"):
    """Seat a whole cast. Any character who is not in it is left with no player."""

    cast: Annotated[tuple[Booking, ...], Meta(max_length=200)]


class CastSeated(Fact, frozen=True, tag="cast_seated"):
    players: int

    def text(self) -> str:
        return f"A cast of {self.players} is seated."


@command()
def seat_cast(tx: Transaction, casting: SeatCast) -> None:
    cast = {tx.get(Character, booking.role).id: booking for booking in casting.cast}
    if len(cast) < len(casting.cast):
        raise Refused("Two people cannot play one character.")
    seated = {player.name: player for player in tx.all(Player)}
    for player in seated.values():
        if player.name and player.id not in cast:
            seat_player(tx, Player(player.id))
    for role, booking in cast.items():
        known = seated.get(booking.player, Player(role, booking.player))
        # Someone who opted out on the day stays out, whatever their sign-up said.
        no_romance = booking.opts_out or known.no_romance
        seat_player(tx, replace(known, id=role, part_day=booking.part_day, no_romance=no_romance))
    tx.tell(CastSeated(len(cast)))


def seat_player(tx: Transaction, player: Player) -> None:
    """Put someone in the seat of the character with their id. One with no name leaves it empty."""
    before = tx.find(Player, player.id) or tx.create(player)
    if changes := {f: value for f, value in asdict(player).items() if getattr(before, f) != value}:
        tx.set(before, **changes)
    name = tx.get(Character, player.id).name + (f" ({player.name})" if player.name else "")
    for seat in tx.all(Seat):
        if seat.plays[:1] == (player.id,) and seat.name != name[:LONGEST_SEAT_NAME]:
            tx.set(seat, name=name[:LONGEST_SEAT_NAME])


def players_in(state: State) -> dict[str, str]:
    """Who plays each character that has a named player."""
    return {player.id: player.name for player in state.all(Player) if player.name}
