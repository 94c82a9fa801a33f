"""Chips on the board: who leads on a space, and clearing it."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.english import listed
from rules.hibachi.components import OUT, Chip
from rules.hibachi.engine import arithmetic
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.ruling import Event

Chips = Mapping[str, tuple[Chip, ...]]


def chef_order(position: Position) -> tuple[str, ...]:
    return arithmetic.clockwise_from(position.head_chef, position.players)


def leader_on(position: Position, space: str) -> tuple[str, int]:
    """Who has the highest total on a space with chips, and that total."""
    sums = arithmetic.totals(position.chips[space])
    player = arithmetic.leader(sums, chef_order(position))
    return player, sums[player]


def has_unknown(position: Position, space: str) -> bool:
    return any(chip.value is None for chip in position.chips_on(space))


def cleared(position: Position, space: str, leaving: Iterable[Chip] | None = None) -> Chips:
    """The board after some of a space's chips, or all of them, have gone out."""
    there = position.chips_on(space)
    gone = there if leaving is None else tuple(leaving)
    return {
        **position.chips,
        space: arithmetic.without(there, gone),
        OUT: position.chips_on(OUT) + gone,
    }


def bids(position: Position, space: str) -> dict[str, Any]:
    """The figures of a space: the total and the chips of each player there, highest first."""
    chips = position.chips_on(space)
    sums = arithmetic.totals(chips)
    ranked = sorted((p for p in chef_order(position) if p in sums), key=lambda p: -sums[p])
    return {"totals": sums, "bids": {p: list(arithmetic.values_of(p, chips)) for p in ranked}}


def standings(position: Position, space: str) -> str:
    """The bids on a space as text, highest first."""
    return bids_text(bids(position, space))


def bids_text(figures: Mapping[str, Any]) -> str:
    """`bids` as text: `red 700 (600 + 100), blue 100`."""
    totals, chips = figures["totals"], figures["bids"]
    return ", ".join(
        f"{player} {totals[player]:,}" + (f" ({' + '.join(map(str, own))})" if own[1:] else "")
        for player, own in chips.items()
    )


def _tie(position: Position, space: str) -> Event | None:
    sums, chef = arithmetic.totals(position.chips[space]), position.head_chef
    tied = [player for player in chef_order(position) if sums.get(player) == max(sums.values())]
    if len(tied) == 1:
        return None
    winner, total = leader_on(position, space)
    why = "is head chef" if winner == chef else f"is nearest clockwise after the head chef, {chef}"
    text = f"{listed(tied)} tie at {total:,}; {winner} {why}, and comes first."
    figures = {"space": space, "tied": tied, "total": total, "player": winner, "head_chef": chef}
    return Event("chef-order", text, figures)


def tie_break(position: Position, space: str) -> str | None:
    """How the lead on a space is decided, if it is shared."""
    return tie.text if (tie := _tie(position, space)) else None


def explain_tie(position: Position, space: str, log: Log) -> None:
    if tie := _tie(position, space):
        log.say(tie.rule, tie.text, **tie.figures)
