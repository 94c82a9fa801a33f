"""Weighs each step that the player to move can take: `analyse`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.english import quoted
from rules.errors import BadInput, NoVerdict
from rules.hibachi.engine.actions import Reserving
from rules.hibachi.engine.cooking import Cooking, winner
from rules.hibachi.engine.decision import Decision
from rules.hibachi.engine.flow import next_decision, unknown_space
from rules.hibachi.engine.game_state import settle
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.referee import adjudicate
from rules.hibachi.engine.reset import Dealing, Showing
from rules.hibachi.model import Position
from rules.hibachi.notation import read_step
from rules.hibachi.steps import Outcome, Step, Stop, Throw
from rules.hibachi.vocabulary import Vocabulary
from solver.budget import Budget
from solver.hibachi.analysis.advice import Advice, Option
from solver.hibachi.analysis.routes import route_text
from solver.hibachi.analysis.threats import Danger, Threats
from solver.hibachi.effort import within
from solver.hibachi.outlook import Outlook
from solver.hibachi.search import Search
from solver.hibachi.verdicts import Verdicts
from solver.solving import Crosscheck, Engine

CHANCE = (Reserving, Showing, Dealing)

_CHECKS_FOR_A_STEP = 600
_WORK_ON_THREATS, _LEAST_WORK_FOR_A_STEP = 200_000, 2_000
_THREATS_CONFIRMED, _CHECKS_FOR_A_THREAT = 2, 100


def analyse(
    position: Position, tries: Sequence[str], limit: int | None, engine: Engine, budget: Budget
) -> Advice:
    """Every option of the choice that is due, or just the `tries`. None is cut for the `limit`."""
    due = _choice_in(position)
    return _Weighing(due, engine, budget).advice([_read(typed, due) for typed in tries])


def steps_of(due: Decision[Any]) -> list[Step]:
    """The options worth telling apart: no throw that goes out, and one way to pay for a recipe."""
    if isinstance(due, Cooking):
        return [*due.cookable(), Stop(due.player)]
    landings = due.position.components.landings
    return [it for it in due.options() if not isinstance(it, Throw) or it.landing in landings]


def outlook_after(due: Decision[Any], step: Step, budget: Budget) -> Outlook:
    """The chooser's own outlook straight after a step."""
    return Outlook(Search(replace(due.take(step, Log()), hero=due.player), budget))


def _choice_in(position: Position) -> Decision[Any]:
    position, due = next_decision(settle(position), Log())
    if name := winner(position):
        raise BadInput(f"the game is over: {name} has cooked three recipes")
    if due is None:
        space = unknown_space(position)
        raise BadInput(f"{space} is about to be revealed; give the values of its face-down chips")
    if isinstance(due, CHANCE):
        raise BadInput(f"nobody has a choice to make: {due.choice().text}")
    return replace(due, position=replace(position, hero=due.player))


def _read(typed: str, due: Decision[Any]) -> Step:
    position = due.position
    text = typed.strip().removeprefix(f"{due.player}:").strip()
    try:
        words = Vocabulary(position.players, position.components)
        step = read_step(due.player, f"throws {text}" if text[:1].isdigit() else text, words)
    except BadInput as bad:
        raise BadInput(f"--try {quoted(typed)}: {bad}") from None
    if isinstance(step, Throw) and not step.value:
        raise BadInput(f"--try {quoted(typed)}: give the chip's value")
    if not due.accepts(step):
        illegal = adjudicate(position, (step,)).illegal
        reason = illegal.reason if illegal else due.choice().text
        raise BadInput(f"--try {quoted(typed)} is illegal: {reason}")
    return step


class _Weighing:
    def __init__(self, due: Decision[Any], engine: Engine, budget: Budget) -> None:
        self._due, self._engine, self._budget = due, engine, budget
        self._threats = Threats(due, budget)
        self._checks: list[tuple[Crosscheck, str]] = []

    def advice(self, tries: Sequence[Step]) -> Advice:
        steps = list(tries) or steps_of(self._due)
        found = {step: Option(step, None, Danger(is_complete=False)) for step in steps}
        try:
            for option in self._own_wins(steps, bool(tries)):
                found[option.step] = option
            work = max(_LEAST_WORK_FOR_A_STEP, _WORK_ON_THREATS // len(steps))
            for step, option in found.items():
                danger = Danger() if option.wins else self._threats.after(step, work)
                found[step] = replace(option, danger=danger)
            threatened = [it for it in found.values() if it.danger.rivals]
            for option in threatened[: None if tries else _THREATS_CONFIRMED]:
                found[option.step] = self._with_threat_shown(option)
            for option in [it for it in found.values() if it.wins][: None if tries else 1]:
                outlook = outlook_after(self._due, option.step, self._budget)
                found[option.step] = replace(option, route=route_text(outlook))
        except NoVerdict as limit:
            self._checks.append((Crosscheck.UNDECIDED, str(limit)))
        options = [found[step] for step in steps]
        crosscheck = Crosscheck.worst(check for check, _ in self._checks)
        if crosscheck is Crosscheck.SKIPPED and self._engine is not Engine.RULES:
            self._checks.append((crosscheck := Crosscheck.UNDECIDED, "nothing could be worked out"))
        return Advice(
            due=self._due,
            options=tuple(options if tries else sorted(options, key=lambda it: it.rank)),
            are_tries=bool(tries),
            complete=all(it.wins is not None and it.danger.is_complete for it in options),
            crosscheck=crosscheck,
            doubt=next((doubt for check, doubt in self._checks if check is crosscheck), ""),
        )

    def _own_wins(self, steps: Sequence[Step], are_tries: bool) -> Iterator[Option]:
        unknown = Danger(is_complete=False)
        throws = [step for step in steps if isinstance(step, Throw) and not are_tries]
        if throws:
            verdicts = Verdicts(Search(self._due.position, self._budget), self._engine, enough=0)
            check = verdicts.confirmed()
            self._checks += [check] * bool(verdicts.wins or verdicts.failures)
            for each in throws:
                throw = each.value or 0, Outcome(str(each.landing))
                is_confirmed = check[0] is Crosscheck.AGREE and verdicts.is_checked(*throw)
                yield Option(each, verdicts.ends_in_win(*throw), unknown, is_confirmed)
        for step in (step for step in steps if step not in throws):
            outlook = outlook_after(self._due, step, self._budget)
            wins = outlook.forces(_CHECKS_FOR_A_STEP)
            yield Option(step, wins, unknown)
            if wins is not None and self._engine is not Engine.RULES:
                self._checks.append(check := outlook.confirmed(wins))
                yield Option(step, wins, unknown, check[0] is Crosscheck.AGREE)

    def _with_threat_shown(self, option: Option) -> Option:
        """The option with a rival's route, and with what Z3 soon says of each rival's win."""
        rivals, step = option.danger.rivals, option.step
        found = [self._threats.witness(rival, step, _CHECKS_FOR_A_THREAT) for rival in rivals]
        outlooks = list(filter(None, found))
        option = replace(option, route=route_text(outlooks[0]) if outlooks else ())
        if self._engine is Engine.RULES or None in found:
            return option
        return replace(option, threat_confirmed=all(map(self._is_confirmed, outlooks)))

    def _is_confirmed(self, outlook: Outlook) -> bool:
        check = within(outlook.search, _CHECKS_FOR_A_THREAT, lambda: outlook.confirmed(True))
        self._budget.check()
        if check is None or check[0] is Crosscheck.UNDECIDED:
            return False
        self._checks.append(check)
        return check[0] is Crosscheck.AGREE
