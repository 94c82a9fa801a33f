"""Hibachi's "win this turn": the search proposes, and Z3 confirms."""

from rules.english import listed
from rules.hibachi.model import Position
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.explain.failure_wording import one_line_reason
from solver.hibachi.explain.refutation import refutation_of
from solver.hibachi.report import Report
from solver.hibachi.search import Search
from solver.hibachi.verdicts import Verdicts
from solver.solving import Engine, Solved

_ENOUGH_WINS = 2  # so that it is always known whether a solution is unique


def solve(
    position: Position,
    engine: Engine = Engine.BOTH,
    limit: int | None = None,
    budget: Budget | None = None,
) -> Solved[Solution]:
    """The first `limit` solutions, by chip and then in the order of the aims.

    Z3 confirms every verdict that is given on a chip and aim. Early in a round, once two solutions
    are proved, a `limit` lets the throws that would take a long search stay undecided. The winning
    landings and the chances come from the search and the arguments alone.
    """
    decided = Verdicts(Search(position, budget), engine, None if limit is None else _ENOUGH_WINS)
    report = Report(decided, limit)
    crosscheck, doubt = decided.confirmed()
    complete = len(report.solutions) == len(decided.wins) and not decided.undecided
    told, summary = (tuple(report.text(in_full=True)), report.to_json()), tuple(report.text())
    return Solved(
        report.solutions, complete, crosscheck, doubt, *told, lines=report.lines, summary=summary
    )


def refute(position: Position, claimed: Solution, budget: Budget | None = None) -> str | None:
    """Why a claim is no solution, or None if it is one."""
    search = Search(position, budget)
    game, chip = search.round, claimed.chip
    if chip not in search.chips:
        hero, left = game.players[game.hero], listed(search.chips, "or")
        return f"{hero} has already thrown the {chip}, and can throw {left}"
    if claimed.aim not in game.aims:
        return f"there is no aim `{claimed.aim}`; the aims are {listed(game.aims)}"
    refutation = refutation_of(search, chip, claimed.aim)
    return one_line_reason(refutation) if refutation else None
