"""Ways to pick a Hibachi chip or aim by its looks.

The composer balances its decoys against `LOOKS`, and against comparisons of the aims. The guessers
of `_OTHER_LOOKS` are unknown to it, and show whether that balance carries over.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean

from bench.guessers.scoring import Guess, Guesser, best
from puzzles.hibachi.compose.looks import LOOKS, Glance, shape_of, shared_landings
from puzzles.hibachi.grade.skills import spaces_named
from rules.hibachi.components import MISS, OUT
from rules.hibachi.engine.throwing import unthrown
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome

Chips = Sequence[int]  # lowest first
Aim = Sequence[Outcome]


def _bids(seen: Glance, spaces: Sequence[str]) -> list[int]:
    """The highest rival's chip that shows on each of these spaces."""
    return [top for space in spaces if (top := max(seen.rivals(space), default=0))]


def _reached(seen: Glance) -> list[str]:
    return [outcome.landing for aim in seen.position.aims.values() for outcome in aim.outcomes]


def _lowest_above(chips: Chips, bids: Sequence[int]) -> Chips:
    return [higher[0] for bid in bids if (higher := [chip for chip in chips if chip > bid])]


def _affordable(seen: Glance, chips: Chips, spent: int = 0) -> Chips:
    return [chip for chip in chips if chip + spent <= seen.position.money[seen.hero]]


def _bid_already(seen: Glance) -> int:
    return sum(value for bowl in seen.wanted for value in seen.own(bowl))


_CHIP_PICKS: dict[str, Callable[[Glance, Chips], Chips]] = {
    "the lowest chip": lambda seen, chips: chips[:1],
    "the second lowest chip": lambda seen, chips: chips[1:2],
    "the second highest chip": lambda seen, chips: chips[-2:-1],
    "the highest chip": lambda seen, chips: chips[-1:],
    "a chip that is neither lowest nor highest": lambda seen, chips: chips[1:-1],
    "the 300 or the 400": lambda seen, chips: [chip for chip in chips if chip in (300, 400)],
    "a chip that you can afford": _affordable,
    "the highest chip that you can afford": lambda seen, chips: _affordable(seen, chips)[-1:],
    "the highest that you can afford on top of your bids": lambda seen, chips: _affordable(
        seen, chips, _bid_already(seen)
    )[-1:],
    "the lowest chip that you cannot afford": lambda seen, chips: _lowest_above(
        chips, [seen.position.money[seen.hero]]
    ),
    "the lowest chip that beats some visible bid": lambda seen, chips: _lowest_above(
        chips, _bids(seen, _reached(seen))
    ),
    "the lowest that beats the lowest bid for a wanted card": lambda seen, chips: _lowest_above(
        chips, sorted(_bids(seen, seen.wanted))[:1]
    ),
    "the lowest that beats the highest bid for a wanted card": lambda seen, chips: _lowest_above(
        chips, sorted(_bids(seen, seen.wanted))[-1:]
    ),
    "a chip level with a visible bid": lambda seen, chips: [
        chip for chip in chips if chip in _bids(seen, _reached(seen))
    ],
}

_OTHER_LOOKS: dict[str, Callable[[Glance, Outcome], int]] = {
    "outcomes": lambda seen, it: 1,
    "landings on cards in the market": lambda seen, it: seen.stock(it.landing) > 0,
    "landings with no rival": lambda seen, it: not seen.rivals(it.landing),
    "chips knocked off the spaces": lambda seen, it: sum(
        knock.target in (MISS, OUT) for knock in it.knocks
    ),
    "letters": lambda seen, it: len(str(it)),
}


def _chip_guess(pick: Callable[[Glance, Chips], Chips], position: Position, title: str) -> Guess:
    seen = Glance(position)
    chips = sorted(unthrown(position, seen.hero))
    return Guess(chips, set(pick(seen, chips)))


def _chip_in_title(position: Position, title: str) -> Guess:
    return _chip_guess(lambda seen, chips: [c for c in chips if f"¥{c}" in title], position, title)


def _aims(position: Position) -> dict[str, Aim]:
    return {name: aim.outcomes for name, aim in position.aims_in_force.items()}


def _by_look(
    look: Callable[[Glance, Outcome], int],
    total: Callable[[list[int]], float],
    sign: int,
    position: Position,
    title: str,
) -> Guess | None:
    seen, aims = Glance(position), _aims(position)
    return best(aims, lambda name: sign * total([look(seen, it) for it in aims[name]]))


def _by_sharing(sign: int, position: Position, title: str) -> Guess | None:
    aims = _aims(position)
    shared = dict(zip(aims, shared_landings(list(aims.values())), strict=True))
    return best(aims, lambda name: sign * shared[name])


def _by_common_outcomes(sign: int, position: Position, title: str) -> Guess | None:
    aims = _aims(position)
    uses = Counter(outcome for aim in aims.values() for outcome in aim)
    return best(aims, lambda name: sign * fmean(uses[outcome] for outcome in aims[name]))


def _by_shape(sign: int, position: Position, title: str) -> Guess | None:
    """Goes by how many aims have the same numbers of outcomes, knocks and action spaces."""
    shapes = {name: shape_of(aim) for name, aim in _aims(position).items()}
    alike = Counter(shapes.values())
    return best(shapes, lambda name: sign * alike[shapes[name]])


def _by_title(position: Position, title: str) -> Guess | None:
    aims = _aims(position)
    return best(aims, lambda name: any(it in title.lower() for it in spaces_named(aims[name])))


def _by_place(place: int, position: Position, title: str) -> Guess:
    return Guess(list(_aims(position)), [list(_aims(position))[place]])


def _aim_guesses() -> Iterator[tuple[str, Callable[[Position, str], Guess | None]]]:
    for name, place in {"aim A": 0, "aim B": 1, "aim C": 2, "the last aim": -1}.items():
        yield name, partial(_by_place, place)
    for name, look in (LOOKS | _OTHER_LOOKS).items():
        yield f"the aim with most {name}", partial(_by_look, look, sum, 1)
        yield f"the aim with fewest {name}", partial(_by_look, look, sum, -1)
        if name != "outcomes":
            yield f"the aim with most {name} for its size", partial(_by_look, look, fmean, 1)
    yield "the aim that shares most landings with the others", partial(_by_sharing, 1)
    yield "the aim that shares fewest landings with the others", partial(_by_sharing, -1)
    yield "the aim with the commonest outcomes", partial(_by_common_outcomes, 1)
    yield "the aim with the rarest outcomes", partial(_by_common_outcomes, -1)
    yield "the aim of the commonest shape", partial(_by_shape, 1)
    yield "the odd one out", partial(_by_shape, -1)
    yield "an aim with a word of the title", _by_title


GUESSERS = [
    *(
        Guesser(name, partial(_chip_guess, pick), lambda position, solution: [solution.chip])
        for name, pick in _CHIP_PICKS.items()
    ),
    Guesser("a chip in the title", _chip_in_title, lambda position, solution: [solution.chip]),
    *(
        Guesser(name, guess, lambda position, solution: [solution.aim])
        for name, guess in _aim_guesses()
    ),
]
