"""Whether one player forces the win from any moment of a round: by argument, or else by search."""

from collections.abc import Iterator
from functools import cached_property, partial
from math import prod
from typing import NamedTuple

from rules.errors import NoVerdict
from rules.hibachi.components import CHIP_VALUES
from solver.hibachi.arguments.denial import Denial
from solver.hibachi.arguments.placing import Placer, Placing
from solver.hibachi.effort import within
from solver.hibachi.script import Script
from solver.hibachi.search import Search
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import State
from solver.solving import Crosscheck

_FEW_WAYS_TO_THROW = 20_000
_SCRIPTS_TRIED_AFTER_A_THROW = 12
_CHECKS_AT_FIRST, _MOST_PUT_OFF = 50, 5
_Z3_TRIES = 3

SCRIPT_FAILS = "the search finds no reply to the rivals' fixed play, but Z3 finds that one wins"


class Effort(NamedTuple):
    """How hard to look for a script of the rivals', and for one of the hero's."""

    scripts: int
    placing_checks: int


THOROUGH, BRIEF = Effort(800, 1_000), Effort(200, 100)


def is_early(game: Round) -> bool:
    """Whether the hero has a throw after the next, and the throws can go very many ways."""
    aims = len(CHIP_VALUES) * sum(map(len, game.aims.values()))
    ways = prod(aims if seat == game.hero else len(game.rival_outcomes) for seat in game.throwers)
    return game.throwers.count(game.hero) > 1 and ways > _FEW_WAYS_TO_THROW


class Outlook:
    """The arguments and the search for one hero in one position, sharing what they have found."""

    def __init__(self, search: Search, effort: Effort = THOROUGH) -> None:
        self.search, self.game, self._effort = search, search.round, effort
        self.denial = Denial(self.game, search.budget)
        self._scripts: list[Script] = []

    @cached_property
    def placer(self) -> Placer:
        return Placer(self.game, self.search.budget)

    @cached_property
    def stopper(self) -> Script | None:
        """A script of the rivals' that stops the hero, whatever the hero throws."""
        applies = self.game.throwers and self.denial.applies
        return self.denial.script(self.game.start, self._effort.scripts) if applies else None

    @cached_property
    def placing(self) -> Placing | None:
        """Throws of the hero's that win, wherever the rivals' chips land."""
        if self.game.hero not in self.game.throwers or not self.placer.applies:
            return None
        return self.first_that_wins(self.placer.placings(), self._effort.placing_checks)

    def first_that_wins(self, placings: Iterator[Placing], checks: int) -> Placing | None:
        """A placing that wins, if one is found in time. Those that are slow to search come last."""
        placer = self.placer

        def found() -> Placing | None:
            slow = []
            for placing in (it for it in placings if any(placer.scripts(it))):
                if wins := within(placer.search, _CHECKS_AT_FIRST, partial(placer.wins, placing)):
                    return placing
                slow += [placing] * (wins is None)
                if len(slow) == _MOST_PUT_OFF:
                    break
            return next(filter(placer.wins, slow), None)

        return within(placer.search, checks, found)

    def stopper_after(self, state: State) -> Script | None:
        """The same as `stopper`, from a later state of the throws, with less effort."""
        if state.turn >= len(self.game.throwers) or not self.denial.applies:
            return None
        script = next((it for it in self._scripts if self.denial.stops(it, state)), None)
        if not script and (script := self.denial.script(state, _SCRIPTS_TRIED_AFTER_A_THROW)):
            self._scripts.append(script)
        return script

    def forces(self, checks: int) -> bool | None:
        """Whether the hero forces the win, or None if it takes a search of more than `checks`."""
        if self.stopper or self.placing:
            return not self.stopper
        return within(self.search, checks, partial(self.search.is_won, self.game.start))

    def forces_from(self, state: State, checks: int) -> bool | None:
        if self.game.hero in self.game.throwers[state.turn :] and self.stopper_after(state):
            return False
        return within(self.search, checks, partial(self.search.is_won, state))

    def confirmed(self, is_won: bool) -> tuple[Crosscheck, str]:
        """Z3's verdict on the claim that the hero forces the win or does not, and any doubt."""
        from solver.hibachi.confirm import confirm_result

        try:
            if is_won != bool(self.stopper) and (by_script := self.script_confirmed()):
                return by_script
            if is_won != self.search.is_won(self.game.start):
                return Crosscheck.DISAGREE, "the search contradicts one of its arguments"
            return confirm_result(self.search, is_won)
        except NoVerdict as limit:
            return Crosscheck.UNDECIDED, str(limit)

    def script_confirmed(self) -> tuple[Crosscheck, str] | None:
        """The same by a script alone, or None if there is none that Z3 proves or must prove."""
        from solver.hibachi.smt.scripts import forces

        position, budget = self.game.position, self.search.budget
        if self.stopper:
            is_proved = forces(position, self.stopper, budget)
            return (Crosscheck.AGREE, "") if is_proved else (Crosscheck.DISAGREE, SCRIPT_FAILS)
        scripts = list(self.placer.scripts(self.placing))[:_Z3_TRIES] if self.placing else []
        return (
            (Crosscheck.AGREE, "") if any(forces(position, it, budget) for it in scripts) else None
        )
