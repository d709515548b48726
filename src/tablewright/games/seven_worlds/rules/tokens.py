"""Gaining and spending tokens. The caller tells whoever should know."""

from collections.abc import Mapping

from tablewright.games.seven_worlds.model.characters import Holdings, name_of, token_name
from tablewright.games.seven_worlds.model.words import listed, so_many
from tablewright.kernel import State, Transaction


def gain(tx: Transaction, character: str, tokens: Mapping[str, int]) -> None:
    tx.add(tx.get(Holdings, character), tokens=tokens)


def spend(tx: Transaction, character: str, tokens: Mapping[str, int], rule: str) -> None:
    """Pay a cost. When Control overrules a shortfall, the character pays what they have."""
    holdings = tx.get(Holdings, character)
    paid = {}
    for token, cost in tokens.items():
        has = holdings.tokens.get(token, 0)
        if has < cost:
            need = so_many(cost, token_name(tx, token))
            tx.disallow(f"That needs {need}, and {name_of(tx, character)} has {has}.", rule)
            cost = has
        paid[token] = -cost
    if any(paid.values()):
        tx.add(holdings, tokens=paid)


def hand_over(tx: Transaction, giver: str, to: str, tokens: Mapping[str, int], rule: str) -> None:
    """Move tokens between characters. When Control overrules a shortfall, the bank makes it up."""
    if tokens:
        spend(tx, giver, tokens, rule)
        gain(tx, to, tokens)


def tokens_in_words(state: State, tokens: Mapping[str, int]) -> str:
    return listed([so_many(n, token_name(state, token)) for token, n in tokens.items() if n])
