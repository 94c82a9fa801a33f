"""The search against plain enumeration. For a long run:

python -m tests.solver.hanami.search.compare FIRST_SEED COUNT
"""

import sys
from collections import Counter

from solver.hanami.search import listing_order, solutions
from solver.hanami.search.replay import pile_of, sure_draws, wins
from tests.solver.hanami.search.plain import TooBig, plain_solutions
from tests.solver.hanami.search.small import boxed_position, drawing_position, small_position


def compare(position, most):
    """Checks the whole list, its order, and each turn as written. Raises `TooBig`."""
    expected = plain_solutions(position, most)
    found = list(solutions(position))
    assert Counter((s.is_plan, s.identity) for s in found) == Counter(expected)
    assert found == sorted(found, key=listing_order(position))
    pile = pile_of(position)
    for solution in found:
        if solution.is_plan:
            assert set(solution.then) == set(pile)
            for tile, rest in solution.then.items():
                assert wins(position, solution.actions + rest, sure_draws(pile, tile))
        else:
            assert wins(position, solution.actions, sure_draws(pile))
    return found


def survey(make, seeds, most):
    """Compares on each seed, and counts what came up."""
    seen = Counter()
    for seed in seeds:
        try:
            found = compare(make(seed), most)
        except TooBig:
            continue
        except AssertionError as error:
            raise AssertionError(f"{make.__name__}({seed})") from error
        seen.update(positions=1, winnable=bool(found), plans=any(s.is_plan for s in found))
        seen.update({type(action).__name__ for solution in found for action in solution.actions})
    return seen


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for make in (small_position, drawing_position, boxed_position):
        print(make.__name__, dict(survey(make, range(first, first + count), 3_000)))
