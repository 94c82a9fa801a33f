"""The `aims` and `rival_outcomes` keys."""

import re
from fractions import Fraction
from typing import Any

from rules import limits
from rules.english import one_line, quoted
from rules.errors import BadInput
from rules.hibachi.notation import read_outcome
from rules.hibachi.steps import Aim, Outcome
from rules.hibachi.vocabulary import Vocabulary
from rules.reading.node import Node
from rules.reading.words import fold

MOST_AIMS = 100
MOST_OUTCOMES = 500  # in one set

_WEIGHT = re.compile(
    r"((?:\d{1,20}\.?\d{0,20}|\.\d{1,20})(?:e[-+]?[01]?\d)?|\d{1,60}/[1-9]\d{0,60}) ?(%?)", re.ASCII
)


def read_aims(node: Node, words: Vocabulary) -> dict[str, Aim]:
    if len(node.pairs()) > MOST_AIMS:
        raise BadInput(f"has more than the limit of {MOST_AIMS} aims")
    spelt: dict[str, str] = {}

    def name(typed: str) -> str:
        if not 0 < len(fold(typed)) <= limits.NAME_LENGTH:
            raise BadInput(f"an aim's name has 1 to {limits.NAME_LENGTH} letters")
        return spelt.setdefault(fold(typed), one_line(typed))

    return node.table(name, lambda found: read_aim(found, words))


def read_aim(node: Node, words: Vocabulary) -> Aim:
    """The aim in a list of outcomes, or in a mapping from each to its weight."""
    weighted = node.is_mapping or any(item.is_mapping for item in node.items())
    if weighted and not all(item.is_mapping for item in node.items()):
        raise BadInput("give every outcome a weight, or none")
    size = len(node.pairs() if weighted else node.phrases())
    if not 0 < size <= MOST_OUTCOMES:
        raise BadInput(f"an outcome set has 1 to {MOST_OUTCOMES} outcomes, not {size:,}")

    def outcome(typed: str) -> Outcome:
        return read_outcome(typed, words)

    if not weighted:
        return Aim(tuple(dict.fromkeys(node.each(outcome))))
    table = node.table(outcome, lambda found: None if found.is_empty else _weight(found.text()))
    weights = tuple(weight for weight in table.values() if weight)
    if 0 < len(weights) < len(table):
        raise BadInput("give every outcome a weight, or none")
    return Aim(tuple(table), weights or None)


def _weight(typed: str) -> Fraction:
    found = _WEIGHT.fullmatch(fold(typed))
    weight = Fraction(found[1]) / (100 if found[2] else 1) if found else Fraction(0)
    if weight <= 0:
        raise BadInput(f"a weight is a number above 0, like 3, 0.25 or 25%, not {quoted(typed)}")
    return weight


def write_aim(aim: Aim) -> Any:
    outcomes = [str(outcome) for outcome in aim.outcomes]
    if aim.weights is None:
        return outcomes
    return dict(zip(outcomes, map(_plain, aim.weights), strict=True))


def _plain(weight: Fraction) -> int | float | str:
    if not 1e-9 < weight < 1e15:
        return f"{weight.numerator}/{weight.denominator}"
    if weight.denominator == 1:
        return weight.numerator
    return float(weight) if Fraction(repr(float(weight))) == weight else str(weight)
