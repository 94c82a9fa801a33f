"""Holding the figures that a ruling prints against those that another referee has established."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.ruling import Fact, Ruling
from solver.matching import shown

_NUMBER = re.compile(r"\d+(?:,\d{3})*")


def unconfirmed(printed: list[Fact], established: list[Fact], we: str, they: str) -> Iterator[str]:
    """How each printed fact that is not an established one differs from the nearest that is."""
    unused = defaultdict(list)
    for step, rule, figures in established:
        unused[step, rule].append(_in_order(figures))
    for step, rule, figures in printed:
        ours, theirs = _in_order(figures), unused[step, rule]
        if ours in theirs:
            theirs.remove(ours)
            continue
        where = "the next choice" if step is None else f"step {step}"
        if alike := [other for other in theirs if other.keys() == ours.keys()]:
            nearest = max(alike, key=lambda other: sum(other[key] == ours[key] for key in ours))
            keys = [key for key in ours if ours[key] != nearest[key]]
            mine, other = (shown({key: one[key] for key in keys}) for one in (ours, nearest))
        else:
            mine, other = shown(ours), "no such figures"
        yield f"{rule}, at {where}: {we} prints {mine}, and {they} has {other}"


def misprints(ruling: Ruling[Any], referee: str, players: Sequence[str]) -> Iterator[str]:
    """Each sentence with a number that is none of its figures, and so has not been compared."""
    said: list[tuple[str, object]]
    said = [(each.to_json()["text"], each.figures) for each in ruling.events if each.figures]
    if choice := ruling.waiting:
        said.append((choice.text, [choice.player, choice.options, choice.figures]))
    for text, figures in said:
        stray = _numbers(text) - _numbers(json.dumps(figures, ensure_ascii=False))
        if stray and (stray := stray & _numbers(_without_names(text, players))):
            yield f'{referee} prints "{text}", but {min(stray)} is none of its figures'


def _without_names(text: str, players: Sequence[str]) -> str:
    """The text less its players' names, since the 1 of `p1` is no figure."""
    names = "|".join(map(re.escape, sorted(players, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", " ", text)


def _numbers(text: str) -> set[str]:
    return {number.replace(",", "") for number in _NUMBER.findall(text)}


def _in_order(figure: Any) -> Any:
    if isinstance(figure, Mapping):
        return {key: _in_order(figure[key]) for key in sorted(figure)}
    return sorted(map(_in_order, figure), key=shown) if isinstance(figure, list | tuple) else figure
