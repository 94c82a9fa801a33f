"""Judging each turn of a recorded game.

A win counts as missed only if it was certain with tiles that the player surely held. A turn counts
as allowing a win only if the next player surely could win after it, and another turn was safe
against every hand that they might have had, since the mover could not see it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rules.errors import NoVerdict
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from solver.analysing import Finding, Judgement, Mistake
from solver.budget import Budget
from solver.hanami.analysis import confirming, review_wording
from solver.hanami.analysis.hands import Holding
from solver.hanami.analysis.hindsight import Hindsight
from solver.hanami.analysis.outlook import Risk, WeighedTurn
from solver.hanami.analysis.ranking import Ranking
from solver.hanami.analysis.risk import Rival, Weighing
from solver.hanami.answer import Solution
from solver.hanami.search import first_solutions
from solver.hanami.search.listing import some_win
from solver.solving import Crosscheck, Engine


class Chance(NamedTuple):
    """Whether the player to move could win."""

    win: Solution | None = None  # with the tiles that they surely held
    unsure: bool = False  # it depends on tiles that the record does not show


def review(
    start: Position, play: Sequence[Turn], engine: Engine, budget: Budget
) -> Iterator[Judgement[Position]]:
    """A judgement of each turn, the last first, as mistakes come late and time may run out."""
    game = _Game(start, play, engine, budget)
    for step in range(len(play), 0, -1):
        try:
            yield game.judge(step)
        except NoVerdict as limit:
            blank = Judgement[Position](step, play[step - 1].player, unjudged="a limit was reached")
            yield replace(blank, crosscheck=Crosscheck.UNDECIDED, doubt=str(limit))


@dataclass(frozen=True)
class _Moment:
    """The position before a step, and the search for its mover's win."""

    hindsight: Hindsight
    engine: Engine
    budget: Budget

    @cached_property
    def no_win_checked(self) -> tuple[Crosscheck, str]:
        """Z3's view of the search's finding no win. It is asked only about a listed hand."""
        if self.hindsight.holding.hand_count > 1:
            return Crosscheck.SKIPPED, ""
        return confirming.cross_checked(
            self.engine,
            lambda: confirming.confirm_winnable(self.hindsight.dealt(), [], self.budget),
        )

    @cached_property
    def chance(self) -> Chance:
        hindsight, budget = self.hindsight, self.budget
        if hindsight.holding.hand_count == 1:
            return Chance(some_win(hindsight.dealt(), budget))
        weighing = Weighing(Rival(hindsight.hands, budget), State(hindsight.position))
        while next(hindsight.fitting(weighing.winning), None) is None:
            if not weighing.unknown:
                return Chance(unsure=hindsight.hands.sampled)
            weighing.advance()
        win = some_win(hindsight.dealt(), budget, may_pass=hindsight.is_whole)
        return Chance(win, unsure=not win)


class _Game:
    def __init__(
        self, start: Position, play: Sequence[Turn], engine: Engine, budget: Budget
    ) -> None:
        self.play, self.engine, self.budget = play, engine, budget
        self.end = state = State(start)
        self.positions = [start]
        for turn in play:
            state.play(turn)
            self.positions.append(state.position())
        self._moments: dict[int, _Moment] = {}

    def before(self, step: int) -> _Moment:
        if step not in self._moments:
            hindsight = Hindsight(self.positions[step - 1], self.play[step - 1 :], self.budget)
            self._moments[step] = _Moment(hindsight, self.engine, self.budget)
        return self._moments[step]

    def judge(self, step: int) -> Judgement[Position]:
        self.budget.check()
        moment, player = self.before(step), self.play[step - 1].player
        ends = step == len(self.play) and self.end.over
        judgement = Judgement[Position](step, player, puzzle=self._puzzle(moment))
        if ends and self.end.winners() == (player,):  # as the ruling on the play has confirmed
            by_both = self.engine is not Engine.RULES
            return replace(judgement, crosscheck=Crosscheck.AGREE) if by_both else judgement
        reply = Chance() if ends else self.before(step + 1).chance
        if moment.chance.win:
            return self._missed(judgement, moment.chance.win, reply)
        unsure = review_wording.unknown_hand(player) if moment.chance.unsure else ""
        if reply.win or reply.unsure or (ends and player not in self.end.winners()):
            judgement = self._allowed(judgement, reply)
        elif not unsure:
            return _blameless(judgement, [moment] if ends else [moment, self.before(step + 1)])
        return judgement if judgement.finding or not unsure else replace(judgement, unjudged=unsure)

    def _puzzle(self, moment: _Moment) -> Position | None:
        if not moment.chance.win or not moment.hindsight.is_whole:
            return None
        position = moment.hindsight.dealt()
        _, is_unique = first_solutions(position, 1, self.budget)
        return _as_seen_by_mover(position) if is_unique else None

    def _missed(
        self, judgement: Judgement[Position], win: Solution, reply: Chance
    ) -> Judgement[Position]:
        position = self.before(judgement.step).hindsight.dealt()
        lines = review_wording.missed(position, self.play[judgement.step - 1], win, reply.win)
        finding = Finding(Mistake.MISSED_WIN, tuple(map(str, win.actions)), tuple(lines))
        crosscheck, doubt = confirming.cross_checked(
            self.engine, lambda: confirming.confirm_winnable(position, [win], self.budget)
        )
        return replace(judgement, finding=finding, crosscheck=crosscheck, doubt=doubt)

    def _allowed(self, judgement: Judgement[Position], reply: Chance) -> Judgement[Position]:
        """The judgement of a turn that lost the game, or after which the next player might win."""
        step, turn = judgement.step, self.play[judgement.step - 1]
        hindsight, after = self.before(step).hindsight, self.positions[step]
        position, rival_name = _as_seen_by_mover(hindsight.dealt()), after.to_move
        rival = Rival(Holding.of(position, rival_name).hands(), self.budget)
        ranking = Ranking(position, rival, may_pass=hindsight.is_whole)
        entry = next(ranking.best(only_safe=True), None)
        if entry is None or rival.hands.sampled:
            if not hindsight.is_whole:
                return replace(judgement, unjudged=review_wording.unknown_hand(turn.player))
            if not ranking.complete or entry:
                return replace(judgement, unjudged="there were too many turns to weigh")
            if reply.unsure:
                return judgement
            return replace(
                judgement, remark=review_wording.no_safe_turn(turn, rival_name, reply.win)
            )
        if reply.unsure:
            return replace(judgement, unjudged=review_wording.unknown_hand(rival_name))
        safe = WeighedTurn.of(position, entry)

        def confirm() -> None:
            confirming.confirm_turn(safe, self.budget)
            if reply.win:
                dealt = self.before(step + 1).hindsight.dealt()
                confirming.confirm_winnable(dealt, [reply.win], self.budget)

        crosscheck, doubt = confirming.cross_checked(self.engine, confirm)
        if crosscheck is Crosscheck.UNDECIDED:
            raise NoVerdict(doubt)
        judgement = replace(judgement, crosscheck=crosscheck, doubt=doubt)
        if not reply.win:
            return replace(judgement, remark=review_wording.needless_loss(turn, safe, rival_name))
        risk = Risk.of(Weighing(rival, State(after)))
        dealt = self.before(step + 1).hindsight.dealt()
        lines = review_wording.allowed(turn, dealt, reply.win, risk, safe)
        better = tuple(map(str, safe.move.actions))
        return replace(judgement, finding=Finding(Mistake.ALLOWED_WIN, better, tuple(lines)))


def _blameless(judgement: Judgement[Position], moments: list[_Moment]) -> Judgement[Position]:
    """The judgement of a step with no win before or after it, confirmed only if both are."""
    checks = [moment.no_win_checked for moment in moments]
    crosscheck, doubt = min(
        checks, key=lambda check: (check[0].settled, check[0] is Crosscheck.AGREE)
    )
    return replace(judgement, crosscheck=crosscheck, doubt=doubt)


def _as_seen_by_mover(position: Position) -> Position:
    mover = position.to_move
    hands, piles = {mover: position.hands[mover]}, {mover: position.piles[mover]}
    return replace(position, hands=hands, piles=piles)
