"""How several solutions of one position differ."""

from collections.abc import Sequence

from rules.english import listed
from rules.hanami.model import Position
from solver.hanami import narration
from solver.hanami.answer import Solution
from solver.hanami.played_turn import turns_of


def contrast(position: Position, solutions: Sequence[Solution]) -> list[str]:
    """Lines that say what the solutions have in common, and then what sets each apart."""
    shared = set.intersection(*(set(solution.identity) for solution in solutions))
    turns = (turns_of(position, solution)[0] for solution in solutions)
    ends = [
        f"surrounds {listed(turn.parks) or 'no park'}; then {narration.ending(turn.after.endings)}"
        for turn in turns
    ]
    common = f"All of these have: {', '.join(sorted(shared))}."
    lines = [common if shared else "They share no action."]
    if alike := len(set(ends)) == 1:
        lines.append(f"Each {ends[0]}.")
    for number, (solution, end) in enumerate(zip(solutions, ends, strict=True), 1):
        own = ", ".join(action for action in solution.identity if action not in shared)
        if apart := [f"adds {own or 'nothing'}"] * bool(shared) + [end] * (not alike):
            lines.append(f"{number:>3}. {narration.clauses(apart)}.")
    return lines
