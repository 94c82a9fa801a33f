"""Proofs that the engines are equal on earning chilies, and on paying them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import Any

from rules.hibachi.components import (
    CHIP_VALUES,
    MISS,
    Chip,
    Components,
    Edition,
    default_components,
)
from rules.hibachi.engine import chilies
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.setup import COLOURS
from rules.hibachi.game import GAME
from rules.hibachi.model import Options, Phase, Position
from rules.record import Record
from solver.hibachi.equivalence import ON_MENU, RECIPES, cook_example, cook_rows, result_of
from solver.hibachi.smt import stages as encoded
from solver.proof import Proof
from solver.stage_proofs import Row, StageCheck, exhaustive

_RETAIL = default_components(Edition.RETAIL)


def proofs(full: bool, components: Components) -> list[Proof]:
    """The proofs, with the chilies of these components if they are retail ones."""
    box = components if components.edition is Edition.RETAIL else _RETAIL
    misses = {2: 5, 3: 5, 4: 4} if full else {2: 5, 3: 2, 4: 1}
    rates = tuple(sorted({box.chilies_per_card, *((1, 2, 3) if full else ())}))
    return [
        exhaustive(
            "hibachi.equal-chili-earning",
            "The engines give the same chilies for misses, to the same players.",
            ", ".join(f"{n} players with up to {most} misses each" for n, most in misses.items())
            + f"; any head chef; a supply of 0 to {box.chilies}; either `chili_per`",
            StageCheck(_earned, encoded.chili_earning, _earning_example),
            *(
                partial(_earning_rows, players, most, box.chilies)
                for players, most in misses.items()
            ),
        ),
        exhaustive(
            "hibachi.equal-chili-cooking",
            "The engines allow the same payments, and leave the same cards and chilies.",
            "a recipe of three ingredients or of two, on the menu or reserved; up to 2 eggs, a "
            f"meat and a rice in hand; up to 7 chilies, at {' or '.join(map(str, rates))} a card; "
            "any cards named after `using chili for`",
            StageCheck(_paid, partial(encoded.cooking_step, RECIPES), _paying_example),
            partial(_paying_rows, rates),
        ),
    ]


def _earning_rows(players: int, most: int, total: int) -> Iterator[Row]:
    """Rows of the head chef's seat, the misses and chilies by seat, the box's, and `one_each`."""
    seats = range(players)
    holdings = [tuple((gone + seat) // players for seat in seats) for gone in range(total + 1)]
    misses = product(range(most + 1), repeat=players)
    return product(seats, misses, holdings, [total], (False, True))


def _earning_example(row: Row) -> Record[Position, Any]:
    chef, misses, held, total, one_each = row
    players = COLOURS[: len(misses)]
    missed = (Chip(p, v) for p, n in zip(players, misses, strict=True) for v in CHIP_VALUES[:n])
    position = Position(
        players,
        players[chef],
        phase=Phase.ACTIONS,
        chips={MISS: tuple(missed)},
        chilies=dict(zip(players, held, strict=True)),
        options=Options(chili_per="player" if one_each else "chip"),
        components=replace(_RETAIL, chilies=total),
    )
    return Record(GAME, position)


def _earned(row: Row) -> Row:
    before = _earning_example(row).position
    after = chilies.earned(before, Log())
    return tuple(after.chilies[player] - before.chilies[player] for player in before.players)


def _paying_rows(rates: tuple[int, ...]) -> Iterator[Row]:
    """Rows of cooking, each going on with the chilies held, their rate, and the cards named."""
    for row in cook_rows(2, eggs=2):
        seat, used_menu, places, _, recipe, says_reserved = row
        # Where a recipe may lie is the other cooking proof's concern.
        if seat or used_menu or set(places) != {0 if says_reserved else ON_MENU}:
            continue
        named = {part for size in range(len(recipe) + 1) for part in combinations(recipe, size)}
        yield from ((*row, *more) for more in product(range(8), rates, sorted(named)))


def _paying_example(row: Row) -> Record[Position, Any]:
    *plain, held, rate, named = row
    record = cook_example(tuple(plain))
    (step,), box = record.play, replace(_RETAIL, chilies_per_card=rate)
    position = replace(record.position, components=box, chilies={step.player: held})
    return Record(GAME, position, (replace(step, chili_for=named),))


def _paid(row: Row) -> Row | None:
    record = _paying_example(row)
    return result_of(record.play[0], record.position, used_menu=False)
