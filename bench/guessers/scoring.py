"""A guesser, and how it does against its own chance rate."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)


class Sample(NamedTuple):
    """A puzzle, as much of it as is needed to score a guess."""

    position: Any
    title: str
    solution: Any
    difficulty: str


class Guess(NamedTuple):
    """Of the `options` on the page, the guesser takes any one of `picks`."""

    options: Collection[Hashable]
    picks: Collection[Hashable]


@dataclass(frozen=True)
class Guesser:
    """`guess` sees the position and title alone, and gives None if it has nothing to go by."""

    name: str
    guess: Callable[[Any, str], Guess | None]
    right: Callable[[Any, Any], Collection[Hashable]]  # the options that a solution bears out


class Score(NamedTuple):
    puzzles: int  # those in which it had a choice to make
    rate: float  # per cent
    chance: float  # per cent, for one who takes any of the same options

    @property
    def edge(self) -> float:
        return self.rate - self.chance


def best(options: Iterable[T], key: Callable[[T], Any]) -> Guess | None:
    """The guess that takes whichever option has the greatest `key`."""
    keys = {option: key(option) for option in options}
    top = max(keys.values(), default=None)
    return Guess(list(keys), [option for option in keys if keys[option] == top]) if keys else None


def score(guesser: Guesser, samples: Sequence[Sample]) -> Score:
    """Its rate and its chance rate, over the puzzles in which it prefers some options to others."""
    rates, chances = [], []
    for sample in samples:
        guess = guesser.guess(sample.position, sample.title)
        if guess and 0 < len(guess.picks) < len(guess.options):
            right = guesser.right(sample.position, sample.solution)
            rates.append(fmean(pick in right for pick in guess.picks))
            chances.append(fmean(option in right for option in guess.options))
    return Score(len(rates), 100 * fmean(rates or [0]), 100 * fmean(chances or [0]))
