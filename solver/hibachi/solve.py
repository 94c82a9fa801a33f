"""Hibachi's "win this turn": the search proposes, and Z3 confirms."""

from rules.english import listed
from rules.hibachi.model import Position
from solver.budget import Budget
from solver.hibachi.answer import Solution
from solver.hibachi.explain.refutation import refutation_of
from solver.hibachi.explain.wording import one_line_reason
from solver.hibachi.policy import Opening
from solver.hibachi.report import Report
from solver.hibachi.search import Search
from solver.solving import Crosscheck, Engine, Solved


def solve(
    position: Position,
    engine: Engine = Engine.BOTH,
    limit: int | None = None,
    budget: Budget | None = None,
) -> Solved[Solution]:
    """The first `limit` solutions, by chip and then in the order of the aims.

    Whatever the limit, Z3 confirms the verdict on every chip and aim. The winning landings and the
    chances come from the search alone.
    """
    search = Search(position, budget)
    wins, failures = verdicts(search)
    report = Report(search, wins[:limit], failures)
    crosscheck, doubt = Crosscheck.SKIPPED, ""
    if engine != Engine.RULES:
        from solver.hibachi.confirm import confirm

        crosscheck, doubt = confirm(search, wins, failures)
    complete = len(report.solutions) == len(wins)
    told, summary = (tuple(report.text(in_full=True)), report.to_json()), tuple(report.text())
    return Solved(
        report.solutions, complete, crosscheck, doubt, *told, lines=report.lines, summary=summary
    )


def verdicts(search: Search) -> tuple[list[Opening], list[Opening]]:
    """Each chip and aim that is a solution, and each that is not."""
    found: tuple[list[Opening], list[Opening]] = ([], [])
    for chip in search.chips:
        for aim, outcomes in search.round.aims.items():
            found[not search.always_wins(chip, outcomes)].append(Opening(chip, aim))
    return found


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
