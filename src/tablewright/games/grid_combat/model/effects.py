"""All that an Attack, Trait, Triggered Action or potion can do besides Damage (GC31)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablewright.games.grid_combat.model.words import (
    ARMOR,
    Amount,
    DiceText,
    Id,
    Modifier,
    Squares,
)


class _Effect(Struct, frozen=True, kw_only=True, tag_field="do", forbid_unknown_fields=True):
    on: Annotated[
        Literal["target", "self"], Meta(description="Whom it affects: the target, or its user.")
    ] = "target"


class Knockback(_Effect, frozen=True, tag="knockback"):
    """Force the creature straight away from the user."""

    squares: Squares = 1


class Pull(_Effect, frozen=True, tag="pull"):
    """Force the creature straight toward the user."""

    squares: Squares = 1


class KnockProne(_Effect, frozen=True, tag="prone"):
    """Knock the creature Prone."""


class Grab(_Effect, frozen=True, tag="grab"):
    """Grapple the creature with no Test, if it is adjacent, light enough and a limb is free."""


class Harm(_Effect, frozen=True, tag="harm"):
    """Deal damage that no Defense reduces."""

    amount: DiceText = "1"


class Heal(_Effect, frozen=True, tag="heal"):
    """Restore Health. A hero who was down is back, Prone."""

    amount: DiceText = "1"


class Refresh(_Effect, frozen=True, tag="stamina"):
    """Restore Stamina, or below 0 drain it."""

    amount: Modifier = 1


class Earn(_Effect, frozen=True, tag="earn"):
    """Add to a class resource, or to the Director's `threat`."""

    resource: Id
    amount: Amount = 1


class Inflict(_Effect, frozen=True, tag="condition"):
    """Give the creature one of the scenario's conditions."""

    condition: Id


class Cure(_Effect, frozen=True, tag="cure"):
    """End one of the scenario's conditions."""

    condition: Id


class Guard(_Effect, frozen=True, tag="guard"):
    """For Triggered Actions: raise a Defense against the Attack that is about to be rolled."""

    amount: Modifier = 1
    defense: Id = ARMOR


class StrikeBack(_Effect, frozen=True, tag="basic_attack"):
    """For Triggered Actions: make a Basic Attack on the creature."""


Effect = (
    Knockback
    | Pull
    | KnockProne
    | Grab
    | Harm
    | Heal
    | Refresh
    | Earn
    | Inflict
    | Cure
    | Guard
    | StrikeBack
)
Effects = Annotated[tuple[Effect, ...], Meta(max_length=12)]
