"""The last stage: every solution and plan, lazily and in a fixed order.

The order is by the number of actions. Within one number come passes, then solutions by the gaps
that they fill, then plans, and otherwise the order of `Solution`. Every winning turn contains a
solution, so a winning turn is a solution exactly if it contains none that was listed before it.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, islice
from typing import Any

from rules.hanami import steps
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Action
from rules.hanami.tiles import Kind
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.search.candidates import Candidates
from solver.hanami.search.partial_turn import Context, PartialTurn, tile_spaces
from solver.hanami.search.plans import Plans
from solver.hanami.search.replay import ability_uses, pile_of, sure_draws, wins
from solver.hanami.search.special_tiles import Branch, Turn
from solver.hanami.search.targets import Target, closed_gaps, rank


def solutions(position: Position, budget: Budget | None = None) -> Iterator[Solution]:
    """Yield every solution and plan, fewest actions first. Raises `NoVerdict` when out of time.

    The game must not be over, and the mover's hand must be known.
    """
    minimal = _MinimalTurns()
    for group in _wins(position, budget or Budget(), may_pass=True):
        yield from [group] if isinstance(group, Solution) else minimal.among(group)


def some_win(position: Position, budget: Budget, may_pass: bool = True) -> Solution | None:
    """A solution or plan of the fewest actions, without the cost of putting any in order."""
    for group in _wins(position, budget, may_pass):
        if isinstance(group, Solution):
            return group
        if turn := next(group, None):
            return Solution(turn)
    return None


def _wins(
    position: Position, budget: Budget, may_pass: bool
) -> Iterator[Iterator[Turn] | Solution]:
    """In the listing's order, each group of winning turns that are sorted together, or a plan."""
    context = Context(position, budget)
    hand = [tile for tile in position.hands[position.to_move] if tile]
    draw = next((tile for tile in hand if tile.kind is Kind.DRAW), None)
    pile = pile_of(position) if draw else ()
    candidates = Candidates(PartialTurn.root(context, sure_draws(pile)))
    plans = Plans(context, pile, draw) if draw and len(set(pile)) > 1 else None
    searches: list[_TargetSearch] = []
    for size in range(len(candidates.uses.bounds.stock) + 2):
        if may_pass:
            yield _passes(context, size)
        searches += [_TargetSearch(candidates, target) for target in candidates.targets(size)]
        for search in searches:
            yield search.turns(size)
        searches = [search for search in searches if search.branches or search.pending]
        if plans:
            yield from plans.of_size(size)


def first_solutions(
    position: Position, limit: int | None, budget: Budget | None = None
) -> tuple[tuple[Solution, ...], bool]:
    """The first `limit` solutions, or all of them, and whether there are no others."""
    found = solutions(position, budget)
    first = tuple(islice(found, limit))
    return first, next(found, None) is None


def only_solution(position: Position, budget: Budget | None = None) -> Solution | None:
    """The one solution or plan of a unique position. The search stops at a second."""
    first, complete = first_solutions(position, 1, budget)
    return first[0] if first and complete else None


def listing_order(position: Position) -> Callable[[Solution], Any]:
    """The key that sorts solutions as `solutions` lists them."""
    context = Context(position, Budget())

    def key(solution: Solution) -> Any:
        if solution.is_plan or steps.Pass() in solution.actions:
            return solution.size, 2 * solution.is_plan, (), solution.sort_key
        filled = chain.from_iterable(map(tile_spaces, solution.actions))
        return solution.size, 1, rank(context, closed_gaps(context, filled)), solution.sort_key

    return key


class _TargetSearch:
    """A target and its branches. Each kind is sought once its turns can be short enough."""

    def __init__(self, candidates: Candidates, target: Target) -> None:
        self.candidates, self.target = candidates, target
        self.branches: list[Branch] = []
        gaps, fewest = len(target.gaps), candidates.fewest_actions(target)
        fills = candidates.context.ability in (Ability.DANGO, Ability.BICYCLE)
        self.pending: list[tuple[int, Callable[[Target], Iterable[Branch]]]]
        self.pending = [
            (max(gaps, fewest), self._plain),
            (max(gaps + (not fills), fewest), candidates.near_branches),
        ]

    def turns(self, size: int) -> Iterator[Turn]:
        due = [seek for least, seek in self.pending if least <= size]
        self.pending = [(least, seek) for least, seek in self.pending if least > size]
        for seek in due:
            self.branches += seek(self.target)
        for branch in self.branches:
            yield from branch.turns(size)
        self.branches = [branch for branch in self.branches if branch.most > size]

    def _plain(self, target: Target) -> Iterable[Branch]:
        branches = list(self.candidates.plain_branches(target))
        if branches:
            least = min(branch.fewest for branch in branches) + 1
            self.pending.append((least, self.candidates.far_branches))
        return branches


class _MinimalTurns:
    """Keeps the winning turns that contain no turn kept before."""

    def __init__(self) -> None:
        self.numbers: dict[Action, int] = {steps.Pass(): -1}
        self.found: dict[int, set[tuple[int, ...]]] = {}  # by size

    def among(self, turns: Iterable[Turn]) -> list[Solution]:
        passed = []
        for turn in turns:
            numbers = (self.numbers.setdefault(action, len(self.numbers)) for action in turn)
            key = tuple(sorted(number for number in numbers if number >= 0))
            if all(known.isdisjoint(combinations(key, size)) for size, known in self.found.items()):
                self.found.setdefault(len(key), set()).add(key)
                passed.append(Solution(turn))
        return sorted(passed, key=lambda solution: solution.sort_key)


def _passes(context: Context, size: int) -> Iterator[Turn]:
    """The winning passes, with no ability or with one."""
    if size > 1:
        return
    # Only rainy day can take away the last placement, by turning down the one tile to move.
    if context.ability is not Ability.RAINY_DAY and not State(context.position).can_finish_turn():
        return
    for start in [(use,) for use in ability_uses(context.position)] if size else [()]:
        context.budget.check()
        if wins(context.position, turn := (*start, steps.Pass())):
            yield turn
