"""Tempting throws, and why each fails."""

from collections.abc import Iterator, Sequence

from puzzles.hibachi.explain.main_line import Line, Walk, line_after
from puzzles.hibachi.explain.narration import landing_text, meal_text, story
from puzzles.hibachi.grade.difficulty import last_cards, obvious_throws
from puzzles.hibachi.grade.skills import hero_of
from puzzles.puzzle import Try
from rules.english import listed
from rules.hibachi.components import MISS
from rules.hibachi.steps import Outcome
from solver.hibachi.answer import Solution
from solver.hibachi.policy import Kind
from solver.hibachi.search import Search

MOST_TRIES = 6


def tries(search: Search, solution: Solution | None) -> tuple[Try[Solution], ...]:
    """The obvious throw, the chips next to the solution's, and the best chip for other aims."""
    position = search.round.position
    moves = obvious_throws(position, hero_of(position), search.chips)[:1]
    if solution:
        place = search.chips.index(solution.chip)
        beside = sorted(search.chips[max(0, place - 1) : place + 2])
        moves += [Solution(chip, solution.aim) for chip in beside]
    moves += _best_of_each_aim(search, taken={move.aim for move in moves})
    failing = [move for move in dict.fromkeys(moves) if _share_won(search, move) < 1]
    asides: set[str] = set()
    return tuple(Try(move, _reason(search, move, asides)) for move in failing[:MOST_TRIES])


def _share_won(search: Search, move: Solution) -> float:
    outcomes = search.round.aims[move.aim]
    return sum(search.wins(move.chip, outcome) for outcome in outcomes) / len(outcomes)


def _best_of_each_aim(search: Search, taken: set[str]) -> list[Solution]:
    position = search.round.position
    hero = hero_of(position)
    wanted, money = last_cards(position, hero), position.money[hero]

    def promise(move: Solution) -> tuple[float, bool, int]:
        reaches = any(outcome.landing in wanted for outcome in search.round.aims[move.aim])
        return _share_won(search, move), reaches, move.chip if move.chip <= money else -move.chip

    best = [
        max((Solution(chip, aim) for chip in search.chips), key=promise)
        for aim in search.round.aims
        if aim not in taken
    ]
    # Of the fourteen sure aims that a file has by default, most tempt nobody.
    tempting = [move for move in best if position.aims or any(promise(move)[:2])]
    return sorted(tempting, key=promise, reverse=True)


def _reason(search: Search, move: Solution, asides: set[str]) -> str:
    """`asides` gathers the remarks on other meals, so that none is made twice."""
    position = search.round.position
    hero, outcomes = hero_of(position), search.round.aims[move.aim]
    good = [outcome for outcome in outcomes if search.wins(move.chip, outcome)]
    lines = {o: line_after(search, move.chip, o) for o in outcomes if o not in good}
    bad = min(lines, key=lambda outcome: outcome.landing == MISS and not outcome.knocks)
    if len(outcomes) == 1:
        opening = f"It {landing_text(bad, hero)}."
    elif len(good) == 1:
        fine = f"It wins if it {landing_text(good[0], hero, outcomes)}."
        opening = f"{fine} But suppose it {landing_text(bad, hero, outcomes)}."
    else:
        opening = f"Suppose it {landing_text(bad, hero, outcomes)}."
    told = [opening, *story(lines[bad], position, won=False)]
    told += (it for it in _other_routes(search, move.chip, bad, lines[bad]) if it not in asides)
    asides.update(told)
    return " ".join(told)


def _other_routes(search: Search, chip: int, outcome: Outcome, main: Line) -> Iterator[str]:
    """What stops a wait for the second price, and each other meal that the hero has bid for."""
    walk, position = Walk(search, chip, outcome), search.round.position
    told = list(story(main, position, won=False))
    if (index := _purchase_that_could_wait(main)) is not None:
        *events, defeat = story(walk.line({index: False}), position, won=False)
        if news := [words for words in events if words not in told]:
            yield f"Waiting for a lower price fails too. {' '.join(news[-3:])} {defeat}"
    for meal in walk.meals_bid_for():
        if meal != main.goal:
            walk.cooked = meal
            *events, defeat = story(walk.line(), position, won=False)
            if defeat not in told and (news := [words for words in events if words not in told]):
                yield f"Going for {meal_text(meal)} fails too. {' '.join(news[-2:])} {defeat}"


def _purchase_that_could_wait(line: Line) -> int | None:
    """The hero's first purchase with several chips, if they run short of money in this line."""
    offers = [beat for beat in line.beats if (beat.kind, beat.player) == (Kind.BUY, line.hero)]
    if all(offer.money >= offer.price for offer in offers):
        return None
    return next((line.beats.index(o) for o in offers if o.choice and o.chips[1:]), None)


def try_fault(search: Search, move: Solution) -> str | None:
    if move.chip not in search.chips:
        return f"the {move.chip} has already been thrown"
    return "it wins" if _share_won(search, move) == 1 else None


def contrast(search: Search, solutions: Sequence[Solution]) -> Iterator[str]:
    """How several solutions differ, and what would tell them apart."""
    aims = list(dict.fromkeys(solution.aim for solution in solutions))
    if search.wins(solutions[0].chip, MISS):
        yield "Even a miss wins, so the throw hardly matters. Take away a card or a bid."
    for aim in aims:
        chips = sorted(
            chip for chip in search.chips if _share_won(search, Solution(chip, aim)) == 1
        )
        yield f"Aim {aim} wins with the {listed(chips, 'or')}."
        for chip in dict.fromkeys((chips[0], chips[-1])):
            outcome = search.round.aims[aim][0]
            told = story(line_after(search, chip, outcome), search.round.position, won=True)
            hero = hero_of(search.round.position)
            yield f"  Suppose the {chip} {landing_text(outcome, hero)}. {' '.join(told)}"
    if len(solutions) > len(aims):
        yield "Less money rules out high chips, and a higher rival bid rules out low ones."
    if len(aims) > 1:
        yield "To rule out an aim, give it an outcome that loses, such as `miss`."
