"""Chips on the board: who leads on a space, and clearing it."""

from collections.abc import Iterable, Mapping, Sequence

from rules.hibachi.components import OUT, Chip
from rules.hibachi.engine import kernels
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.reading.words import listed

Chips = Mapping[str, tuple[Chip, ...]]


def chef_order(position: Position) -> tuple[str, ...]:
    return kernels.clockwise_from(position.head_chef, position.players)


def leader_on(position: Position, space: str) -> tuple[str, int]:
    """Who has the highest total on a space with chips, and that total."""
    sums = kernels.totals(position.chips[space])
    player = kernels.leader(sums, chef_order(position))
    return player, sums[player]


def has_unknown(position: Position, space: str) -> bool:
    return any(chip.value is None for chip in position.chips_on(space))


def cleared(position: Position, space: str, leaving: Iterable[Chip] | None = None) -> Chips:
    """The board after some of a space's chips, or all of them, have gone out."""
    there = position.chips_on(space)
    gone = there if leaving is None else tuple(leaving)
    return {
        **position.chips,
        space: kernels.without(there, gone),
        OUT: position.chips_on(OUT) + gone,
    }


def standings(position: Position, space: str) -> str:
    """`red 700 (600 + 100), blue 100`, highest first."""
    chips = position.chips_on(space)
    sums = kernels.totals(chips)
    ranked = sorted((p for p in chef_order(position) if p in sums), key=lambda p: -sums[p])
    return ", ".join(f"{player} {_sum_text(kernels.values_of(player, chips))}" for player in ranked)


def _sum_text(values: Sequence[int]) -> str:
    parts = f" ({' + '.join(map(str, values))})" if len(values) > 1 else ""
    return f"{sum(values):,}{parts}"


def _tied(position: Position, space: str) -> list[str]:
    sums = kernels.totals(position.chips[space])
    return [player for player in chef_order(position) if sums.get(player) == max(sums.values())]


def tie_break(position: Position, space: str) -> str | None:
    """How the lead on a space is decided, if it is shared."""
    (winner, total), tied = leader_on(position, space), _tied(position, space)
    if len(tied) == 1:
        return None
    chef = position.head_chef
    why = "is head chef" if winner == chef else f"is nearest clockwise after the head chef, {chef}"
    return f"{listed(tied)} tie at {total:,}; {winner} {why}, and comes first."


def explain_tie(position: Position, space: str, log: Log) -> None:
    if text := tie_break(position, space):
        winner, total = leader_on(position, space)
        tied = _tied(position, space)
        log.say("chef-order", text, space=space, tied=tied, total=total, player=winner)
