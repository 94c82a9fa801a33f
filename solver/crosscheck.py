"""Comparing referees on one record, and both engines on one position to solve."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic

from rules.english import counted
from rules.errors import BadInput, BadStep, NoVerdict
from rules.game import Game, P, S
from rules.record import Record, file_data
from rules.ruling import Ruling
from solver.budget import Budget
from solver.figures import misprints, unconfirmed
from solver.game import solver_for
from solver.matching import Matcher, shown
from solver.referee import REFEREES, RULES, Z3, PartialRuling, Referee
from solver.solving import Crosscheck, Engine, Solved

DEFAULT_LIMIT = 20
_MOST_DOUBTS = 20


@dataclass(frozen=True)
class Opinion(Generic[P]):
    """What one further referee made of the first one's ruling."""

    referee: str
    crosscheck: Crosscheck
    doubts: tuple[str, ...] = ()  # how the two differ, or why this one did not decide
    ruling: Ruling[P] | PartialRuling | None = None


@dataclass(frozen=True)
class Adjudication(Generic[P, S]):
    """The first referee's ruling, and what the others made of it."""

    record: Record[P, S]
    ruling: Ruling[P]
    crosscheck: Crosscheck  # the worst of the opinions; `skipped` if nobody gave one
    doubts: tuple[str, ...] = ()
    opinions: tuple[Opinion[P], ...] = ()

    @property
    def z3_ruling(self) -> Ruling[P] | None:
        """Z3's own ruling, where it differs."""
        found = (each.ruling for each in self.opinions if each.referee == Z3.name and each.doubts)
        return next((ruling for ruling in found if isinstance(ruling, Ruling)), None)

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
    """The bare ruling of the engines chosen. See `cross_check`."""
    return cross_check(record, REFEREES[Engine(engine)], budget or Budget())


def cross_check(
    record: Record[P, S], referees: Sequence[Referee], budget: Budget
) -> Adjudication[P, S]:
    """The first referee's ruling, compared with that of each of the others.

    Raises `BadInput` if the first cannot use a step, and `NoVerdict` if it gives no whole ruling.
    """
    first, *others = referees
    opinions: list[Opinion[P]] = []
    try:
        if not isinstance(ruling := first.rule(record, budget), Ruling):
            raise NoVerdict(f"{first.name} gave no whole ruling to compare the others with")
        known = ruling
        for other in others:
            opinions.append(opinion := _opinion(record, first.name, known, other, budget))
            # A step can break several rules. Later referees may cite any that this one found.
            found = opinion.ruling.illegal if isinstance(opinion.ruling, Ruling) else None
            if known.illegal and found and not opinion.doubts:
                also = known.illegal.also | found.also | {found.rule}
                known = replace(known, illegal=replace(known.illegal, also=also))
    except BadInput as bad:
        raise record.placed(bad) from None
    worst = Crosscheck.worst(opinion.crosscheck for opinion in opinions)
    doubts = tuple(doubt for opinion in opinions for doubt in opinion.doubts)
    return Adjudication(record, ruling, worst, doubts, tuple(opinions))


def _opinion(
    record: Record[P, S], first: str, ruling: Ruling[P], referee: Referee, budget: Budget
) -> Opinion[P]:
    name = referee.name
    try:
        other = referee.rule(record, budget)
    except NoVerdict as limit:
        return Opinion(name, Crosscheck.UNDECIDED, (str(limit),))
    except BadStep as bad:
        return Opinion(name, Crosscheck.DISAGREE, (f"{name} alone refuses: {bad}",))
    if isinstance(other, Ruling):
        found = differences(record.game, ruling, other, first, name)
    elif other.given:
        found = (
            f"{each.path}: {first} has {shown(each.actual)}, and {name} has {shown(each.expected)}"
            for each in other.differences(ruling)
        )
    else:
        return Opinion(name, Crosscheck.SKIPPED)
    doubts = tuple(islice(found, _MOST_DOUBTS))
    return Opinion(name, Crosscheck.DISAGREE if doubts else Crosscheck.AGREE, doubts, other)


def outcome(game: Game[P, Any], ruling: Ruling[P]) -> dict[str, Any]:
    """The parts of a ruling that are its result rather than its explanation."""
    return {
        "illegal step": ruling.illegal and ruling.illegal.step,
        "position": game.write(ruling.position),
        "over": ruling.over,
        "winners": list(ruling.winners),
        "waiting for": ruling.waiting and ruling.waiting.player,
    }


def differences(
    game: Game[P, Any],
    ours: Ruling[P],
    theirs: Ruling[P],
    we: str = RULES.name,
    they: str = Z3.name,
) -> Iterator[str]:
    """A line for each way in which the whole rulings of the referees `we` and `they` differ."""
    matcher = Matcher(game.ordered_keys, partial=False)
    for found in matcher.differences(outcome(game, ours), outcome(game, theirs)):
        first, second = shown(found.expected), shown(found.actual)
        yield f"{found.path}: {we} has {first}, and {they} has {second}"
    if ours.illegal and theirs.illegal and ours.illegal.step == theirs.illegal.step:
        cited, broken = ours.illegal.rule, sorted({theirs.illegal.rule, *theirs.illegal.also})
        if cited not in broken:
            yield f"rule broken: {we} cites {cited}, and {they} finds {shown(broken)}"
    for name, one, other in ((we, ours, theirs), (they, theirs, ours)):
        for award in Counter(one.awards) - Counter(other.awards):
            amount = f" ({award.amount})" if award.amount else ""
            yield f"only {name} awards {award.what} to {award.to or 'nobody'}{amount}"
    yield from unconfirmed(ours.facts, theirs.facts, we, they)
    yield from misprints(ours, we, game.players(ours.position))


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
    return replace(record, position=legal_ruling(record, engine, budget).position, play=())


def at_step(
    record: Record[P, S],
    step: int,
    engine: Engine | str = Engine.BOTH,
    budget: Budget | None = None,
) -> Record[P, S]:
    """The position just before a step, as a record with no steps. One past the last is the end."""
    if not 1 <= step <= len(record.play) + 1:
        has = counted(len(record.play), "step")
        cause = f"there is no step {step}: `play` has {has}, and they count from 1"
        raise record.placed(BadInput(cause))
    return after_play(replace(record, play=record.play[: step - 1]), engine, budget)


def legal_ruling(record: Record[P, S], engine: Engine | str, budget: Budget | None) -> Ruling[P]:
    """The confirmed ruling on a record. An illegal step is bad input."""
    result = adjudicate(record, engine, budget)
    if not result.crosscheck.settled:
        raise NoVerdict(f"the engines do not confirm `play`: {result.doubts[0]}")
    if illegal := result.ruling.illegal:
        cause = f"step {illegal.step} is illegal: {illegal.reason} [{illegal.rule}]"
        raise record.placed(BadStep(cause, illegal.step))
    return result.ruling
