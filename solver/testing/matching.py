"""Comparing another engine's answer with ours, in the keys of the export."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solver.matching import Difference, Matcher


class Unmatched(Difference):
    """Of two lists with no order, the items that only they have, and those that only we have."""


@dataclass(frozen=True)
class AnswerMatcher(Matcher):
    """Only the keys given are compared, inside lists too. `expected` is their answer.

    Null equals zero, false and an empty list.
    """

    counts: frozenset[str] = frozenset()  # under these keys, a count that is left out is zero

    def differences(
        self, expected: Any, actual: Any, path: tuple[str, ...] = ()
    ) -> Iterator[Difference]:
        theirs, ours = expected, actual
        if theirs == ours or (None in (theirs, ours) and not (theirs or ours)):
            return
        if isinstance(theirs, dict) and isinstance(ours, dict):
            holds_counts = self._is_named(self.counts, path) and _are_numbers(ours)
            for key in ours | theirs if holds_counts else theirs:
                if key != "deck" or not ours.get("shuffled"):
                    yield from self.differences(theirs.get(key), ours.get(key), (*path, key))
                else:
                    yield from AnswerMatcher().differences(theirs[key], ours[key], (*path, key))
        elif isinstance(theirs, list) and isinstance(ours, list):
            yield from self._list_differences(theirs, ours, path)
        else:
            yield Difference(".".join(path), theirs, ours)

    def _list_differences(
        self, theirs: list[Any], ours: list[Any], path: tuple[str, ...]
    ) -> Iterator[Difference]:
        whole = Difference(".".join(path), theirs, ours)
        if self._is_named(self.ordered, path):
            if len(theirs) != len(ours) or not all(map(fits, theirs, ours)):
                yield whole
        elif any(left := unmatched(theirs, ours)):
            has_objects = any(isinstance(item, dict) for item in ours + theirs)
            yield Unmatched(".".join(path), *left) if has_objects else whole

    @staticmethod
    def _is_named(keys: frozenset[str], path: tuple[str, ...]) -> bool:
        """Only a key of `position` counts, since a deeper one may be a player's name."""
        return path[:1] == ("position",) and bool(keys.intersection(path[1:2]))


def fits(theirs: Any, ours: Any) -> bool:
    return not any(AnswerMatcher().differences(theirs, ours))


def unmatched(
    theirs: Sequence[Any], ours: Sequence[Any], fits: Callable[[Any, Any], bool] = fits
) -> tuple[list[Any], list[Any]]:
    """Return what is left of each list once as many items as can be are paired off."""
    if len(theirs) > 2 * len(ours) + 20:  # too long to be worth pairing
        return list(theirs), list(ours)
    partner: dict[int, int] = {}  # of each of our items

    def pair(their: int, seen: set[int]) -> bool:
        # An item that gives few keys can fit several, and may have to make way for another.
        for our in sorted(range(len(ours)), key=partner.__contains__):
            if our not in seen and fits(theirs[their], ours[our]):
                seen.add(our)
                if our not in partner or pair(partner[our], seen):
                    partner[our] = their
                    return True
        return False

    spare = [item for index, item in enumerate(theirs) if not pair(index, set())]
    return spare, [item for index, item in enumerate(ours) if index not in partner]


def _are_numbers(mapping: dict[str, Any]) -> bool:
    return all(isinstance(value, int) for value in mapping.values())
