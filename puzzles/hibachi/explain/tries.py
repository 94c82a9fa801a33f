"""Tempting throws, and why each fails."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from puzzles.hibachi.grade.difficulty import last_cards, obvious_throws
from puzzles.hibachi.grade.skills import hero_of, wasted
from puzzles.puzzle import Try
from rules.english import listed, sentence
from rules.hibachi.components import MISS
from rules.hibachi.steps import Outcome
from solver.hibachi.answer import Solution
from solver.hibachi.explain.chooser import Chooser
from solver.hibachi.explain.failure_wording import failure_clauses, reason_as_for, whole_reason
from solver.hibachi.explain.line import Line
from solver.hibachi.explain.phrases import landing_text
from solver.hibachi.explain.reasons import reasons_for
from solver.hibachi.explain.refutation import Refutation, refutation_of
from solver.hibachi.explain.wording import reason_clauses
from solver.hibachi.policy import Meal
from solver.hibachi.search import Search

MOST_TRIES = 6
_SHORT_STORY = 3  # clauses


def meals_of(lines: Iterable[Line]) -> dict[Outcome, Meal]:
    """The meal of each winning line that no draw or further throw decides."""
    settled = (it for it in lines if not (it.plan.draws or it.plan.throws_again))
    return {it.outcome: it.plan.meal for it in settled if not it.plan.meal.fresh}


def tries(
    search: Search, solution: Solution | None, meals: Mapping[Outcome, Meal] | None = None
) -> tuple[Try[Solution], ...]:
    """The obvious throw, the chips next to the solution's, and the best chip for other aims."""
    position = search.round.position
    moves = obvious_throws(position, hero_of(position), search.chips)[:1]
    if solution:
        place = search.chips.index(solution.chip)
        beside = sorted(search.chips[max(0, place - 1) : place + 2])
        moves += [Solution(chip, solution.aim) for chip in beside]
    moves += _best_of_each_aim(search, solution, taken={move.aim for move in moves})
    refuted = (refutation_of(search, move.chip, move.aim, meals) for move in dict.fromkeys(moves))
    # Of two chips that fail alike with one aim, the later is the nearer to the solution's.
    told = {_fault(it): it for it in islice(filter(None, refuted), MOST_TRIES)}
    return tuple(_worded(told.values()))


def _worded(refutations: Iterable[Refutation]) -> Iterator[Try[Solution]]:
    """The tries. A long story that an earlier try has told is given without its figures."""
    stories, first_with = set(), dict[str, Refutation]()
    for refutation in refutations:
        story = tuple(failure_clauses(refutation.failure))
        first = first_with.setdefault(whole_reason(replace(refutation, twin=())), refutation)
        if first is not refutation:
            reason = reason_as_for(refutation, first)
        else:
            reason = whole_reason(refutation, story in stories and len(story) > _SHORT_STORY)
        stories.add(story)
        yield Try(Solution(refutation.chip, refutation.aim), reason)


def _fault(refutation: Refutation) -> object:
    """What goes wrong with a throw, without the figures."""
    line, flaw, cards, events, _ = refutation.failure
    story = tuple((it.kind, it.player, it.space, it.cannot_pay) for it in events)
    return refutation.aim, line.outcome, flaw, cards, story


def _share_won(search: Search, move: Solution) -> float:
    outcomes = search.round.aims[move.aim]
    return sum(search.wins(move.chip, outcome) for outcome in outcomes) / len(outcomes)


def _best_of_each_aim(search: Search, solution: Solution | None, taken: set[str]) -> list[Solution]:
    position = search.round.position
    hero = hero_of(position)
    wanted, money = last_cards(position, hero), position.money[hero]

    def promise(move: Solution) -> tuple[float, bool, bool, int]:
        reaches = any(outcome.landing in wanted for outcome in search.round.aims[move.aim])
        # With the right chip, what goes wrong is the fault of the aim alone.
        is_right = solution is not None and move.chip == solution.chip
        size = move.chip if move.chip <= money else -move.chip
        return _share_won(search, move), reaches, is_right, size

    best = [
        max((Solution(chip, aim) for chip in search.chips), key=promise)
        for aim in search.round.aims
        if aim not in taken
    ]
    # Of the fourteen sure aims that a file has by default, most tempt nobody.
    tempting = [move for move in best if position.aims or any(promise(move)[:2])]
    return sorted(tempting, key=promise, reverse=True)


def try_fault(search: Search, move: Solution) -> str | None:
    """Why a move is no try, or None if it is a legal throw that fails."""
    if move.chip not in search.chips:
        return f"the {move.chip} has already been thrown"
    return "it wins" if _share_won(search, move) == 1 else None


def contrast(search: Search, solutions: Sequence[Solution]) -> Iterator[str]:
    """How several solutions differ, and what would tell them apart."""
    aims = list(dict.fromkeys(solution.aim for solution in solutions))
    nowhere = wasted(search.round.position)
    if search.wins(solutions[0].chip, nowhere):
        throw = "a miss" if nowhere == MISS else "a chip that goes out"
        yield f"Even {throw} wins, so the throw hardly matters. Take away a card or a bid."
    elif search.wins(solutions[0].chip, MISS):
        yield "A miss wins by its chili, and any chip can miss. Another outcome must pick the chip."
    for aim in aims:
        chips = sorted(
            chip for chip in search.chips if _share_won(search, Solution(chip, aim)) == 1
        )
        yield f"Aim {aim} wins with the {listed(chips, 'or')}."
        for chip in dict.fromkeys((chips[0], chips[-1])):
            outcome = search.round.aims[aim][0]
            hero = hero_of(search.round.position)
            told = reason_clauses(reasons_for(Chooser(search, chip, outcome)), hero)
            landing = f"suppose the {chip} {landing_text(outcome, hero)}"
            yield f"  {' '.join(map(sentence, (landing, *told)))}"
    if len(solutions) > len(aims):
        yield "Less money rules out high chips, and a higher rival bid rules out low ones."
    if len(aims) > 1:
        yield f"To rule out an aim, give it an outcome that loses, such as `{nowhere}`."
