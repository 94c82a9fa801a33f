"""Z3's confirmation of the search's verdict on each chip and aim."""

from collections.abc import Sequence

from rules.errors import NoVerdict
from solver.hibachi.policy import Line, Opening, Side
from solver.hibachi.search.forcing import Search
from solver.hibachi.search.policy_learner import PolicyLearner
from solver.hibachi.smt.forcing import NotToThrow, Prover
from solver.solving import Crosscheck

_MOST_FLAWS = 2_000  # so that a budget with no deadline still ends


def confirm(
    search: Search,
    solutions: Sequence[Opening],
    failures: Sequence[Opening],
    others: Sequence[Opening] = (),
) -> tuple[Crosscheck, str]:
    """Z3's verdict on the search's solutions and failures, and the reason unless it agrees.

    It proves one strategy for all the solutions, and one refutation of all the failures. Of
    the `others` it checks only that they are all the rest. Assumes the hero throws next.
    """
    game = search.round
    try:
        prover = Prover(game.position, search.budget)
        if prover.hero != (hero := game.players[game.hero]):
            raise NotToThrow(f"{prover.hero} is about to throw, not {hero}")
        if odd := prover.openings() ^ {*solutions, *failures, *others}:
            chip, aim = min(odd)
            return Crosscheck.DISAGREE, f"only one engine allows chip {chip}, aim {aim}"
        for side, openings in ((Side.HERO, solutions), (Side.OPPONENT, failures)):
            if openings and (line := _lasting_flaw(prover, PolicyLearner(search, side, openings))):
                return Crosscheck.DISAGREE, _disagreement(side, line)
    except NotToThrow as refusal:
        return Crosscheck.DISAGREE, f"the search solves the position, but Z3 finds that {refusal}"
    except NoVerdict as limit:
        return Crosscheck.UNDECIDED, str(limit)
    return Crosscheck.AGREE, ""


def confirm_result(search: Search, is_won: bool) -> tuple[Crosscheck, str]:
    """The same for whether the hero forces the win from the position, at any moment of a round."""
    game, side = search.round, Side.HERO if is_won else Side.OPPONENT
    try:
        prover = Prover(game.position, search.budget, game.players[game.hero])
        if (line := _lasting_flaw(prover, PolicyLearner(search, side, ()))) is None:
            return Crosscheck.AGREE, ""
    except NoVerdict as limit:
        return Crosscheck.UNDECIDED, str(limit)
    claim = f"{prover.hero} {'forces' if is_won else 'cannot force'} the win"
    return Crosscheck.DISAGREE, f"the search says that {claim}, but Z3 finds: {_moves(line)}"


def _lasting_flaw(prover: Prover, learner: PolicyLearner) -> Line | None:
    """A flaw that the learner cannot repair, or None once Z3 has proved its policy."""
    for _ in range(_MOST_FLAWS):
        line = prover.flaw(learner.policy())
        if line is None or not learner.repair(line):
            return line
    raise NoVerdict(f"the policy still had a flaw after {_MOST_FLAWS:,} were repaired")


def _disagreement(side: Side, line: Line) -> str:
    ours, z3 = ("wins", "loses") if side is Side.HERO else ("fails", "wins")
    moves = _moves(line[2:])
    throw = f"chip {line[0].choice}, aim {line[1].choice}"
    return f"the search says that {throw} {ours}, but Z3 says that the hero {z3} after: {moves}"


def _moves(line: Line) -> str:
    return "; ".join(" ".join(filter(None, (*move[:3], str(move.choice)))) for move in line)
