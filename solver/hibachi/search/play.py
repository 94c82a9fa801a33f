"""`main_line`: one line of play after a throw, for programs that use the search."""

from dataclasses import dataclass

from rules.hibachi.steps import Outcome, Step
from solver.hibachi.policy import Line
from solver.hibachi.search.forcing import Search


@dataclass(frozen=True)
class Play:
    """One line of play after the hero's throw: the main line of a win, or else a refutation."""

    won: bool
    moves: Line  # every decision of both sides, with the hidden things as they are shown
    steps: tuple[Step, ...]  # those that are steps; a rival's throw has no value
    story: tuple[str, ...]  # what matters in it, in words


def main_line(search: Search, chip: int, outcome: Outcome | str) -> Play:
    """The main line once the hero's chip has ended so, or on that space."""
    # `explain` is built on this package, so it cannot be imported while this loads.
    from solver.hibachi.explain import chooser, failure_wording, reasons, refutation, steps, wording

    lines = chooser.Chooser(search, chip, Outcome(outcome) if isinstance(outcome, str) else outcome)
    line = lines.main_line
    if line.won:
        story = wording.reason_clauses(reasons.reasons_for(lines), line.hero)
    else:
        story = failure_wording.failure_clauses(refutation.failure_in(lines, line))
    decisions = [event for event in line.events if event.kind]
    played = (step for event in decisions for step in steps.steps_of(search.round, event))
    return Play(line.won, tuple(event.move for event in decisions), tuple(played), tuple(story))
