"""The position after a turn, read from a model."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from rules.hanami.model import Position
from rules.hanami.tiles import Token
from solver.hanami.smt.encoding import cell_terms, read_cell
from solver.hanami.smt.state import State
from solver.smt.figures import terms_in
from solver.smt.session import Values
from solver.smt.terms import Bool, Num

T = TypeVar("T")


def count_terms(state: State) -> list[Num]:
    return [many for mine in (state.ties, *state.collected.values()) for many in mine.values()]


def state_terms(state: State) -> list[Bool | Num]:
    hand = state.hand
    terms: list[Bool | Num] = [state.passes, state.ability.made, hand.unseen, hand.taken]
    terms += hand.held.values()
    terms += (*count_terms(state), *terms_in(state.tokens))
    return terms + [term for cell in state.changed.values() for term in cell_terms(cell)]


def next_position(before: Position, state: State, values: Values, drawn: int) -> Position:
    """The position after the turn and a refill of `drawn` tiles. It needs `state_terms`."""
    mover, players = before.to_move, before.players
    tiles, tokens = dict(before.tiles), dict(before.tokens)
    for space, cell in state.changed.items():
        _store(tiles, space, read_cell(cell, values))
    for park, there in state.tokens.items():
        _store(tokens, park, read_counts(before.tokens.get(park, ()), there, values))
    abilities = dict(before.abilities)
    _store(abilities, mover, abilities.get(mover) if values[state.ability.made] else None)
    return replace(
        _refilled(before, state, values, drawn),
        to_move=players[(players.index(mover) + 1) % len(players)],
        tiles=tiles,
        tokens=tokens,
        collected=read_collected(state, values),
        ties=read_counts(before.ties, state.ties, values),
        abilities=abilities,
        passes=values[state.passes],
    )


def read_collected(state: State, values: Values) -> dict[str, dict[Token, int]]:
    """Each player's tokens, leaving out counts of zero and players with none."""
    held = {name: read_counts((), mine, values) for name, mine in state.collected.items()}
    return {name: dict(Counter(tokens)) for name, tokens in held.items() if tokens}


def _refilled(before: Position, state: State, values: Values, drawn: int) -> Position:
    mover, hand = before.to_move, state.hand
    if not hand.listed:
        return before
    known = read_counts([tile for tile in before.hands[mover] if tile], hand.held, values)
    kept = (*known, *[None] * values[hand.unseen])
    if hand.pile is None:
        return replace(before, hands={**before.hands, mover: (*kept, *[None] * drawn)})
    pile = hand.pile[values[hand.taken] :]
    hands_after = {**before.hands, mover: (*kept, *pile[:drawn])}
    return replace(before, hands=hands_after, piles={**before.piles, mover: pile[drawn:]})


def read_counts(old: Iterable[T], counts: Mapping[T, Bool | Num], values: Values) -> tuple[T, ...]:
    """The counted items as a tuple. Those that were in `old` keep their order."""
    left = Counter({item: values[many] for item, many in counts.items()})
    kept = []
    for item in old:
        if left[item]:
            left[item] -= 1
            kept.append(item)
    return (*kept, *left.elements())


def _store(mapping: dict[str, T], key: str, value: T | None) -> None:
    if value:
        mapping[key] = value
    else:
        mapping.pop(key, None)
