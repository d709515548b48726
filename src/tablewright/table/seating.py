"""Which token and short code open which seat."""

from tablewright.kernel import Seat, State
from tablewright.storage import Keys, Save
from tablewright.storage.keys import new_keys


class Seating:
    def __init__(self, save: Save) -> None:
        self._save = save
        self._hold(save.seat_keys())

    def is_current(self, state: State) -> bool:
        links = {seat.id: seat.link for seat in state.all(Seat)}
        return links == {keys.seat: keys.link for keys in self.keys.values()}

    def reissue(self, state: State) -> None:
        """Give keys to new seats and new links. Old keys never come back, even after a revert."""
        if self.is_current(state):
            return
        codes = {keys.code for keys in self.keys.values()}
        issued = []
        for seat in state.all(Seat):
            keys = self.keys.get(seat.id)
            if not keys or keys.link != seat.link:
                keys = new_keys(seat.id, seat.link, codes)
                codes.add(keys.code)
            issued.append(keys)
        self._save.keep_keys(issued)
        self._hold(issued)

    def seat(self, state: State, key: str) -> Seat | None:
        """The seat that a token or a short code opens."""
        keys = self._by_key.get(key)
        seat = state.find(Seat, keys.seat) if keys else None
        return seat if keys and seat and seat.link == keys.link else None

    def _hold(self, issued: list[Keys]) -> None:
        self.keys = {keys.seat: keys for keys in issued}
        self._by_key = {key: keys for keys in issued for key in (keys.token, keys.code)}
