"""Judges each step of a recorded game: `review`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from rules.errors import BadInput, NoVerdict
from rules.hibachi.engine.actions import BonusThrowing, Keeping
from rules.hibachi.engine.decision import Decision
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.throwing import Throwing
from rules.hibachi.model import Position
from rules.hibachi.steps import DeclineThrow, Outcome, Step, Throw
from solver.analysing import Finding, Judgement, Mistake
from solver.budget import Budget
from solver.hibachi.analysis.knowledge import Moment, moments
from solver.hibachi.analysis.options import CHANCE, outlook_after, steps_of
from solver.hibachi.analysis.routes import route_text
from solver.hibachi.analysis.threats import Threats, as_hero
from solver.hibachi.effort import GIVEN_UP, within
from solver.hibachi.outlook import BRIEF, Outlook, is_early
from solver.hibachi.search import Search
from solver.hibachi.verdicts import Verdicts
from solver.solving import Crosscheck, Engine

_CHECKS, _CHECKS_FOR_Z3 = 60, 600
_WORK_FOR_A_STEP, _WORK_ON_SAFE_STEPS = 12_000, 90_000
_TOO_LONG = "with so many throws left, it would take a long search"
_UNCHECKED = Crosscheck.UNDECIDED, GIVEN_UP

_Move = tuple[Step, ...]  # each way in which one choice can end: a step, or an aim's outcomes


class _Unjudged(Exception):
    pass


def review(
    start: Position, play: Sequence[Step], engine: Engine, budget: Budget
) -> Iterator[Judgement[Position]]:
    """One judgement for each step, the last first, as that is where games are won and lost."""
    for moment in reversed(list(moments(start, play))):
        plain = Judgement[Position](moment.number, moment.step.player)
        try:
            is_choice = moment.due and not isinstance(moment.due, CHANCE)
            yield _Judge(moment, engine, budget).judged(plain) if is_choice else plain
        except _Unjudged as cause:
            yield replace(plain, unjudged=str(cause))
        except BadInput:
            yield replace(plain, unjudged="the record does not give a player's own chips")
        except NoVerdict as limit:
            why = "the budget ran out"
            yield replace(plain, unjudged=why, crosscheck=Crosscheck.UNDECIDED, doubt=str(limit))


class _Judge:
    def __init__(self, moment: Moment, engine: Engine, budget: Budget) -> None:
        assert moment.due
        self._moment, self._engine, self._budget = moment, engine, budget
        self._player, self._real = moment.step.player, moment.due.position
        self._others = [name for name in self._real.players if name != self._player]
        self._after = moment.due.take(moment.step, Log())
        seen = moment.table.seen_by(self._player, self._real)
        self._due: Decision[Any] = replace(moment.due, position=seen)
        self._before = self._outlook(seen)
        self._is_throw = isinstance(self._due, Throwing | BonusThrowing)

    def judged(self, plain: Judgement[Position]) -> Judgement[Position]:
        self._budget.check()
        had_win = self._before.forces(_CHECKS) if self._is_throw else None
        if had_win:
            plain = replace(plain, puzzle=self._puzzle())
        played = self._outlook(self._moment.table_after.seen_by(self._player, self._after))
        keeps_win = had_win is not False and played.forces(_CHECKS)
        if keeps_win:
            return plain
        is_known = keeps_win is False and (had_win is not None or not self._is_throw)
        if is_known and had_win is not False and (better := self._winning_move()):
            return self._missed(plain, better, played)
        judgement = self._allowed(plain)
        if not (is_known or judgement.finding):
            raise _Unjudged(_TOO_LONG)
        return judgement

    def _outlook(self, position: Position) -> Outlook:
        return Outlook(Search(position, self._budget), BRIEF)

    def _rivals(self, rival: str, position: Position) -> Outlook:
        return self._outlook(as_hero(position, rival))

    def _outlook_after(self, step: Step) -> Outlook:
        return outlook_after(self._due, step, self._budget)

    def _moves(self) -> list[_Move]:
        if not self._is_throw:
            return [(step,) for step in steps_of(self._due)]
        game = self._before.game
        # The aims of a file may knock chips that are not there, and such a knock is ignored.
        moves = [
            tuple(self._throw(chip, outcome.landing, outcome.knocks) for outcome in outcomes)
            for chip in self._before.search.chips[::-1]
            for outcomes in game.aims.values()
        ]
        return moves + [(DeclineThrow(self._player),)] * isinstance(self._due, BonusThrowing)

    def _throw(self, chip: int, landing: str, knocks: Sequence[Any]) -> Throw:
        throw = Throw(self._player, chip, landing)
        for knock in knocks:
            if self._due.accepts(further := replace(throw, knocks=(*throw.knocks, knock))):
                throw = further
        return throw

    def _puzzle(self) -> Position | None:
        search = self._before.search
        if not isinstance(self._due, Throwing) or is_early(search.round):
            return None
        return self._due.position if len(Verdicts(search, Engine.RULES).wins) == 1 else None

    def _winning_move(self) -> _Move | None:
        if placing := self._is_throw and self._before.placing:
            spaces = self._before.game.spaces
            chip, space = min(placing, key=lambda throw: throw[1])
            return (Throw(self._player, chip, spaces[space]),)

        if self._is_throw:
            search = self._before.search
            if not (found := within(search, _CHECKS, self._searched_throw)):
                raise _Unjudged(_TOO_LONG)
            return found

        def wins(step: Step) -> bool:
            outlook, table = self._outlook_after(step), self._moment.table
            is_won = outlook.search.is_won(outlook.game.start)
            return is_won and table.is_won_blind(outlook.game.position, self._budget)

        return next((move for move in self._moves() if all(map(wins, move))), None)

    def _searched_throw(self) -> _Move | None:
        search, game = self._before.search, self._before.game

        def wins(step: Step) -> bool:
            if isinstance(step, Throw) and step.value:
                return search.wins(step.value, Outcome(str(step.landing), step.knocks))
            return search.is_won(game.after(game.opening, None))

        moves = self._moves()
        # The search has a result only for the throw that it found to win.
        if game.throwers:
            chip, aim = search.likeliest_throws(game.opening)[0]
            moves.insert(
                0, tuple(self._throw(chip, it.landing, it.knocks) for it in game.aims[aim])
            )
        legal = (move for move in moves if all(map(self._due.accepts, move)))
        return next((move for move in legal if all(map(wins, move))), None)

    def _missed(
        self, plain: Judgement[Position], better: _Move, played: Outlook
    ) -> Judgement[Position]:
        self._check_options_are_known()
        outlooks = [self._outlook_after(step) for step in better]
        lines = (
            f"Played: {self._moment.step}. After that, the others could stop {self._player}.",
            f"Better: {_move_text(better)}, which forces the win in this round.",
            *route_text(outlooks[0]),
        )
        finding = Finding(Mistake.MISSED_WIN, (str(better[0]),), lines)
        return self._confirmed(replace(plain, finding=finding), outlooks, [played])

    def _allowed(self, plain: Judgement[Position]) -> Judgement[Position]:
        """The judgement, with a finding if a rival then forced the win and a move was safe."""
        moment = self._moment
        outlooks = {
            rival: self._rivals(rival, moment.table_after.seen_by(rival, self._after, self._player))
            for rival in self._others
        }
        results = {rival: outlook.forces(_CHECKS) for rival, outlook in outlooks.items()}
        rival = next((rival for rival, forces in results.items() if forces), None)
        if rival is None and None in results.values():
            raise _Unjudged(_TOO_LONG)
        if rival is None or self._rivals(rival, self._real).forces(_CHECKS):
            return plain
        if (safe := self._safe_move()) is None:
            return plain
        self._check_options_are_known()
        if any(moment.table.secrets_from(self._player, self._real)[1:]):
            raise _Unjudged("it may turn on a card or a recipe that a rival had just drawn unseen")
        lines = (
            f"Played: {moment.step}. {rival} could then force the win in this round.",
            *route_text(outlooks[rival]),
            f"Safe: {_move_text(safe)}. Then no rival could force it, whatever their chips.",
        )
        finding = Finding(Mistake.ALLOWED_WIN, (str(safe[0]),), lines)
        stopped = [self._rivals(rival, self._real_after(step)) for step in safe]
        return self._confirmed(replace(plain, finding=finding), [outlooks[rival]], stopped)

    def _real_after(self, step: Step) -> Position:
        """The position after another step, with the real value of each chip that stays put."""
        due = self._moment.due
        return (due if due and due.accepts(step) else self._due).take(step, Log())

    def _safe_move(self) -> _Move | None:
        threats, is_complete = Threats(self._due, self._budget), True
        for move in self._moves():
            if threats.work > _WORK_ON_SAFE_STEPS:
                raise _Unjudged(_TOO_LONG)
            dangers = [threats.after(step, _WORK_FOR_A_STEP) for step in move]
            if all(danger.is_safe for danger in dangers):
                # A rival who saw a third player's chips too might still force the win.
                real = product(self._others, map(self._real_after, move))
                results = {self._rivals(*each).forces(_CHECKS) for each in real}
                if results == {False}:
                    return move
                is_complete &= True in results
            else:
                is_complete &= any(danger.rivals for danger in dangers)
        if not is_complete:
            raise _Unjudged(_TOO_LONG)
        return None

    def _check_options_are_known(self) -> None:
        if isinstance(self._due, Keeping) and not self._due.draw.is_certain:
            raise _Unjudged("the record does not show which other cards were drawn")

    def _confirmed(
        self, judgement: Judgement[Position], won: Sequence[Outlook], lost: Sequence[Outlook]
    ) -> Judgement[Position]:
        """The judgement with Z3's verdict, unless that would take a long search."""
        if self._engine is Engine.RULES:
            return judgement
        checks = {}
        for outlook in (*won, *lost):
            confirmed = partial(outlook.confirmed, outlook in won)
            check, doubt = within(outlook.search, _CHECKS_FOR_Z3, confirmed) or _UNCHECKED
            self._budget.check()
            if doubt == GIVEN_UP:
                return judgement
            checks[check] = doubt
        worst = Crosscheck.worst(checks)
        return replace(judgement, crosscheck=worst, doubt=checks[worst])


def _move_text(move: _Move) -> str:
    others = "".join(f", or as it may end, {step}" for step in move[1:])
    return f"{move[0]}{others}"
