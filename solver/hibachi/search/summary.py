"""A winning strategy in a few sentences: a main plan, and the cases in which it must change.

The main plan meets the opponent's boldest line. Then the opponent's choices are varied, one at a
time and then more at once, and the hero keeps to the plan for as long as it wins. A wide strategy
has too many lines to visit, so this is a summary for a reader, and never part of a proof.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.english import listed
from rules.hibachi.components import BOWLS
from solver.hibachi.policy import Meal
from solver.hibachi.search.main_lines import Player, Turn
from solver.hibachi.search.narration import deed, meal_text
from solver.hibachi.search.state import AT_BONUS_THROW, At, State

_MOST_PLANS = 5
_MOST_CASES = 3  # named for one plan
# The opponent's choices that are varied first, since they most often change the plan.
_VARIED_FIRST = (At.OUTCOME, At.REVEAL, At.RECIPE, At.BUY, At.COOK, At.THROW)

Case = tuple[Turn, ...]  # where the opponent has left their boldest line


class Plan(NamedTuple):
    orders: tuple[str, ...]
    cases: list[Case]


class Summary(NamedTuple):
    sentences: tuple[str, ...]
    lines: tuple[Sequence[Turn], ...]  # one for each plan
    told: tuple[Sequence[Turn], ...]  # the main line, and one for each case


class _Variation(NamedTuple):
    case: Case
    parent: Sequence[Turn]
    fork: int  # how many of the parent's turns it shares


def summarise(player: Player, state: State, most_lines: int) -> Summary:
    """The strategy from a state that the hero wins."""
    game, main = player.game, player.play_out(state, True)
    first = _orders(player, main)
    plans, lines = {frozenset(first): Plan(first, [()])}, [main]
    told = [main]
    waiting, seen = deque(_variations(player, (), main, 0)), set[State]()
    takes_token = game.start.chef != game.hero == main[-1].state.chef
    while waiting and len(seen) < most_lines:
        case, parent, fork = waiting.popleft()
        state = game.settled(game.after(case[-1].state, case[-1].choice))
        if state in seen:
            continue
        seen.add(state)
        habits = {turn.moment: turn.choice for turn in parent}
        line = [*parent[:fork], case[-1], *player.play_out(state, True, habits)]
        orders = _orders(player, line)
        takes_token &= line[-1].state.chef == game.hero
        if set(orders) != set(_orders(player, parent)):
            if frozenset(orders) not in plans:
                lines.append(line)
            if _add_case(plans.setdefault(frozenset(orders), Plan(orders, [])), case):
                told.append(line)
        if len(waiting) < most_lines:
            waiting += _variations(player, case, line, fork + 1)
    plan, *cases = _sentences(player, list(plans.values()))
    return Summary(("become head chef; " * takes_token + plan, *cases), tuple(lines), tuple(told))


def _variations(
    player: Player, case: Case, line: Sequence[Turn], start: int
) -> Iterator[_Variation]:
    """One from each of the opponent's decisions in turn, so that none uses up the lines."""
    found = [
        (rank, turn.state.at not in _VARIED_FIRST, fork, Turn(turn.state, choice))
        for fork, turn in enumerate(line)
        if fork >= start and not player.game.is_heros(turn.state)
        for rank, choice in enumerate(player.boldest(turn.state)[1:])
    ]
    found.sort(key=lambda each: each[:3])
    return (_Variation((*case, turn), line, fork) for _, _, fork, turn in found)


def _add_case(plan: Plan, case: Case) -> bool:
    """Whether the case is added. It is left out if a simpler one already leads to the plan."""

    def marks(turns: Case) -> set[object]:
        return {(turn.moment, turn.choice) for turn in turns}

    if is_new := not any(marks(known) <= marks(case) for known in plan.cases):
        plan.cases.append(case)
    return is_new


def _orders(player: Player, line: Sequence[Turn]) -> tuple[str, ...]:
    game = player.game
    heros = (turn for turn in line if game.is_heros(turn.state))
    return tuple(filter(None, (_order(player, turn, line[-1].choice) for turn in heros)))


def _order(player: Player, turn: Turn, meal: Meal) -> str:
    """What the hero is to do, or nothing if it makes no difference or comes by itself."""
    game, (state, choice, is_plainest) = player.game, turn
    space = game.spaces[state.space] if state.space < BOWLS else ""
    is_needed = state.at is At.BUY and space in game.lacking(state, meal)
    match state.at:
        case At.AIM:
            throw = "as the bonus throw, " if state.space == AT_BONUS_THROW else ""
            return f"{throw}throw the {state.chip} with aim {choice}"
        case At.KEEP if not player.search.is_won(game.kept(state, None)):
            return f"keep {choice}"
        case At.OPEN if not is_plainest:
            return f"open {choice} early"
        case At.SELL if choice:
            return f"sell {choice} {space}"
        case At.BUY if choice:
            denies = not is_needed and not player.search.is_won(game.after(state, False))
            why = ", to be safe from the rivals" * denies
            return f"buy {space} for {state.price:,}{why}"
        case At.BUY if state.money[game.hero] >= state.price and is_needed:
            return f"decline {space} for {state.price:,}"
        case At.COOK:
            return f"cook {meal_text(choice)}"
    return ""


def _sentences(player: Player, plans: Sequence[Plan]) -> Iterator[str]:
    yield "; ".join(plans[0].orders)
    for plan in plans[1:_MOST_PLANS]:
        cases = _case_texts(player, plan.cases)
        more = ", or the like" if len(cases) > _MOST_CASES else ""
        yield f"but if {', or if '.join(cases[:_MOST_CASES])}{more}: {'; '.join(plan.orders)}"
    if len(plans) > _MOST_PLANS:
        yield "other cases need other plans"


def _case_texts(player: Player, cases: Sequence[Case]) -> list[str]:
    """Cases that differ only in their last choice are told as one."""
    game = player.game
    grouped: dict[object, tuple[list[str], list[str]]] = {}
    for *earlier, last in cases:
        before = [deed(game, turn.state, turn.choice) for turn in earlier]
        group = grouped.setdefault((*before, last.moment), (before, []))
        group[1].append(deed(game, last.state, last.choice))
    return [" and ".join([*before, _merged(last)]) for before, last in grouped.values()]


def _merged(texts: Sequence[str]) -> str:
    """`a 1 b` and `a 2 b` as `a 1 or 2 b`."""
    split = [text.split(" ") for text in sorted(set(texts))]
    shortest = min(map(len, split))
    head = next((i for i in range(shortest) if len({words[i] for words in split}) > 1), shortest)
    tail = next(
        i
        for i in range(shortest + 1)
        if i + head >= shortest - 1 or len({w[-1 - i] for w in split}) > 1
    )
    middles = (" ".join(words[head : len(words) - tail]) for words in split)
    parts = (*split[0][:head], listed(middles, "or"), *split[0][len(split[0]) - tail :])
    return " ".join(filter(None, parts))
