"""The marks that make a function a rule. A `Ruleset` gathers them from its modules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from inspect import signature
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, get_type_hints

from msgspec import Struct

from tablewright.kernel.entities import Entity
from tablewright.kernel.seats import EVERY_KIND, REFEREE, SeatKind
from tablewright.kernel.state import State

if TYPE_CHECKING:
    from tablewright.kernel.ruleset import Ruleset

F = TypeVar("F", bound=Callable[..., Any])

MARK = "__rule__"


class Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, gc=False):
    """What a seat asks for. Subclasses give an explicit `tag`, which is its `type` in JSON."""

    large: ClassVar[bool] = False
    """It may carry a picture or a file, so it gets the upload limit, and the log omits it."""

    def prepare(self, ruleset: "Ruleset") -> None:
        """Do a large command's slow reading ahead of its rule, in a thread that has no state."""


class Query(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """A question that changes nothing, such as the preview of a path."""

    lent: ClassVar[bool] = False
    """Its answer is a `File` that the referee of any other save on this laptop may have."""


@dataclass(frozen=True, slots=True)
class Handler:
    run: Callable[..., Any]
    subject: type[Any]
    by: frozenset[SeatKind] = frozenset()
    take_back: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Consequence:
    run: Callable[..., None]
    kinds: frozenset[type[Entity]]
    fields: frozenset[str]


@dataclass(frozen=True, slots=True)
class Invariant:
    broken: Callable[[State], Iterable[str]]


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """One key of a view. Unless it is `personal`, every seat that gets it gets the same."""

    name: str
    build: Callable[..., Any]
    shown_to: frozenset[SeatKind]
    personal: bool


def _marking(mark: Callable[[Any], object]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        setattr(function, MARK, mark(function))
        return function

    return decorate


def _subject(function: Callable[..., Any]) -> type[Any]:
    subject: type[Any] = get_type_hints(function)[[*signature(function).parameters][-1]]
    return subject


def command(*by: SeatKind, take_back: bool = False) -> Callable[[F], F]:
    """Mark `rule(tx, command)`. Referees may send any command; `by` says who else may.

    With `take_back`, a player may revert their own, if it rolled and revealed nothing.
    """
    return _marking(lambda run: Handler(run, _subject(run), frozenset((REFEREE, *by)), take_back))


def query(*by: SeatKind) -> Callable[[F], F]:
    """Mark `answer(state, viewer, query)`. Like a view, it uses only what the seat may know."""
    return _marking(lambda run: Handler(run, _subject(run), frozenset((REFEREE, *by))))


def on_deadline(function: F) -> F:
    """Mark `rule(tx, entity)`, the default answer. It must clear, move or remove the deadline."""
    setattr(function, MARK, Handler(function, _subject(function)))
    return function


def after_change(*kinds: type[Entity], ignoring: Iterable[str] = ()) -> Callable[[F], F]:
    """Mark `rule(tx)`, to run once at the end of any command or deadline that wrote `kinds`.

    A change to none but the fields in `ignoring` does not count.
    """
    fields = frozenset(field for kind in kinds for field in kind.__struct_fields__)
    return _marking(lambda run: Consequence(run, frozenset(kinds), fields.difference(ignoring)))


def invariant(function: F) -> F:
    """Mark `check(state)`, which yields a sentence for each way in which the state is broken.

    A revert, a correction or an overruled command that would break one is refused.
    """
    setattr(function, MARK, Invariant(function))
    return function


def view(*shown_to: SeatKind, name: str = "") -> Callable[[F], F]:
    """Mark `part(state)` or `part(state, viewer)` as a key of these seats' views, or of all.

    It is rebuilt only when something that it read has changed, so it must not depend on the time.
    """

    def part(build: Callable[..., Any]) -> Part:
        personal = len(signature(build).parameters) > 1
        return Part(name or build.__name__, build, frozenset(shown_to or EVERY_KIND), personal)

    return _marking(part)
