"""Solving "win this turn" in Hanami with either engine, or with both."""

from rules.errors import BadInput, NoVerdict
from rules.hanami.engine.ending import endings
from rules.hanami.engine.pieces import Pieces
from rules.hanami.model import Position
from rules.hanami.tiles import TOKENS
from solver.budget import Budget
from solver.hanami import narration
from solver.hanami.answer import Solution
from solver.hanami.claims import refute, same_answer
from solver.hanami.search import first_solutions, listing_order
from solver.solving import Crosscheck, Engine, Solved

__all__ = ["refute", "same_answer", "solve"]


def solve(
    position: Position, engine: Engine, limit: int | None, budget: Budget
) -> Solved[Solution]:
    """The first `limit` solutions and plans, or all of them, fewest actions first."""
    check_solvable(position)
    if engine is Engine.Z3:
        from solver.hanami.smt.solving import find

        found, complete = find(position, limit, budget)
        found.sort(key=listing_order(position))
        return Solved(tuple(found), complete, Crosscheck.SKIPPED)
    solutions, complete = first_solutions(position, limit, budget)
    if engine is Engine.RULES:
        return Solved(solutions, complete, Crosscheck.SKIPPED)

    from solver.hanami.smt.solving import confirm

    try:
        objection = confirm(position, solutions, complete, budget)
    except NoVerdict as undecided:
        return Solved(solutions, complete, Crosscheck.UNDECIDED, str(undecided))
    if objection is None:
        return Solved(solutions, complete, Crosscheck.AGREE)
    listed = " and ".join(f"`{solution}`" for solution in solutions[:3]) or "no win"
    more = f" and {len(solutions) - 3:,} more" if len(solutions) > 3 else ""
    doubt = f"the search finds {listed}{more}, but Z3 finds that {objection}"
    return Solved(solutions, complete, Crosscheck.DISAGREE, doubt)


def check_solvable(position: Position, verb: str = "solve", doing: str = "solving") -> None:
    """Raises `BadInput` for a finished game, or for a mover whose hand is not fully known."""
    if reasons := endings(Pieces(position)):
        hint = "; if this board is a cut-out, add `partial: true`" * (reasons[0] in TOKENS)
        why = narration.ending(reasons[:1])
        raise BadInput(f"there is nothing to {verb}, as the game is over: {why}{hint}")
    mover = position.to_move
    if mover not in position.hands:
        raise BadInput(f"{doing} needs the hand of {mover}, who is to move; list it under `hands`")
    if None in position.hands[mover]:
        raise BadInput(f"{doing} needs every tile in {mover}'s hand, but it holds a `?`")
