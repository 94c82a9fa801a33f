"""One ruling, or one list of solutions, from both engines."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic

from rules.errors import BadInput, BadStep, NoVerdict
from rules.game import Game, P, S
from rules.record import Record, file_data
from rules.ruling import Ruling
from solver.budget import Budget
from solver.figures import misprints, unconfirmed
from solver.game import solver_for
from solver.matching import Matcher, shown
from solver.solving import Crosscheck, Engine, Solved

DEFAULT_LIMIT = 20
_MOST_DOUBTS = 20


@dataclass(frozen=True)
class Adjudication(Generic[P, S]):
    """A ruling, and what the other engine made of it."""

    record: Record[P, S]
    ruling: Ruling[P]
    crosscheck: Crosscheck
    doubts: tuple[str, ...] = ()  # how the engines differ, or why Z3 did not decide
    z3_ruling: Ruling[P] | None = None  # where it differs

    def to_json(self) -> dict[str, Any]:
        game = self.record.game
        data = ruling_json(game, self.ruling) | {
            "crosscheck": self.crosscheck.value,
            "warnings": [str(warning) for warning in self.record.warnings],
        }
        if self.doubts:
            data["doubts"] = list(self.doubts)
        if self.z3_ruling:
            data["z3"] = ruling_json(game, self.z3_ruling)
        return data


def ruling_json(game: Game[P, Any], ruling: Ruling[P]) -> dict[str, Any]:
    return {
        "legal": ruling.legal,
        "illegal": ruling.illegal and ruling.illegal.to_json(),
        "events": [event.to_json() for event in ruling.events],
        "position": file_data(game, ruling.position),
        "over": ruling.over,
        "winners": list(ruling.winners),
        "waiting": ruling.waiting and ruling.waiting.to_json(),
        "rests_on": [basis.to_json() for basis in ruling.rests_on],
    }


def adjudicate(
    record: Record[P, S], engine: Engine | str = Engine.BOTH, budget: Budget | None = None
) -> Adjudication[P, S]:
    """Rule on a record. Look at `crosscheck` before trusting the ruling.

    Raises `BadInput` for a step that cannot be used, and `NoVerdict` if Z3 alone was asked and
    ran out of budget.
    """
    try:
        return _adjudicate(record, Engine(engine), budget or Budget())
    except BadInput as bad:
        raise record.placed(bad) from None


def _adjudicate(record: Record[P, S], engine: Engine, budget: Budget) -> Adjudication[P, S]:
    game = record.game

    def by_z3() -> Ruling[P]:
        return solver_for(game.name).rule(record.position, record.play, budget)

    if engine is Engine.Z3:
        return Adjudication(record, by_z3(), Crosscheck.SKIPPED)
    ruling = game.adjudicate(record.position, record.play)
    if engine is Engine.RULES:
        return Adjudication(record, ruling, Crosscheck.SKIPPED)
    try:
        other = by_z3()
    except NoVerdict as limit:
        return Adjudication(record, ruling, Crosscheck.UNDECIDED, (str(limit),))
    except BadStep as bad:
        return Adjudication(record, ruling, Crosscheck.DISAGREE, (f"Z3 alone refuses: {bad}",))
    if doubts := tuple(islice(differences(game, ruling, other), _MOST_DOUBTS)):
        return Adjudication(record, ruling, Crosscheck.DISAGREE, doubts, other)
    return Adjudication(record, ruling, Crosscheck.AGREE)


def outcome(game: Game[P, Any], ruling: Ruling[P]) -> dict[str, Any]:
    """The parts of a ruling that are its result rather than its explanation."""
    return {
        "illegal step": ruling.illegal and ruling.illegal.step,
        "position": game.write(ruling.position),
        "over": ruling.over,
        "winners": list(ruling.winners),
        "waiting for": ruling.waiting and ruling.waiting.player,
    }


def differences(game: Game[P, Any], ours: Ruling[P], z3: Ruling[P]) -> Iterator[str]:
    matcher = Matcher(game.ordered_keys, partial=False)
    for found in matcher.differences(outcome(game, ours), outcome(game, z3)):
        first, second = shown(found.expected), shown(found.actual)
        yield f"{found.path}: the rules engine has {first}, and Z3 has {second}"
    if ours.illegal and z3.illegal and ours.illegal.step == z3.illegal.step:
        cited, broken = ours.illegal.rule, sorted({z3.illegal.rule, *z3.illegal.also})
        if cited not in broken:
            yield f"rule broken: the rules engine cites {cited}, and Z3 finds {shown(broken)}"
    for name, mine, theirs in (("the rules engine", ours, z3), ("Z3", z3, ours)):
        for award in Counter(mine.awards) - Counter(theirs.awards):
            amount = f" ({award.amount})" if award.amount else ""
            yield f"only {name} awards {award.what} to {award.to or 'nobody'}{amount}"
    yield from unconfirmed(ours.facts, z3.facts)
    yield from misprints(ours)


def solve(
    record: Record[P, S],
    engine: Engine | str = Engine.BOTH,
    limit: int | None = DEFAULT_LIMIT,
    budget: Budget | None = None,
) -> Solved[Any]:
    """The ways to win this turn from the position before `play`. A `limit` of None lists all.

    Raises `BadInput` for a position that is not one to solve, and `NoVerdict` out of time.
    """
    if limit is not None and limit < 1:
        raise BadInput(f"the limit must be at least 1, not {limit}")
    solver = solver_for(record.game.name)
    try:
        return solver.solve(record.position, Engine(engine), limit, budget or Budget())
    except BadInput as bad:
        raise record.placed(bad) from None


def after_play(
    record: Record[P, S], engine: Engine | str = Engine.BOTH, budget: Budget | None = None
) -> Record[P, S]:
    """The position that a record's steps lead to, as a record with no steps."""
    if not record.play:
        return record
    result = adjudicate(record, engine, budget)
    if not result.crosscheck.settled:
        raise NoVerdict(f"the engines do not confirm `play`: {result.doubts[0]}")
    if illegal := result.ruling.illegal:
        cause = f"step {illegal.step} is illegal: {illegal.reason} [{illegal.rule}]"
        raise record.placed(BadStep(cause, illegal.step))
    return replace(record, position=result.ruling.position, play=())
