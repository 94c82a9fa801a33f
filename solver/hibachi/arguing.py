"""Settles as many of the hero's next throws as scripts can, with a counted effort."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from rules.errors import NoVerdict
from solver.hibachi.arguments.placing import Placing
from solver.hibachi.effort import within
from solver.hibachi.outlook import SCRIPT_FAILS, Outlook
from solver.hibachi.policy import Side
from solver.hibachi.script import Landed, Script
from solver.solving import Crosscheck, Engine

# All but the first proof of a win only add to the answer, so they are held to these.
_FURTHER_PROOFS = 5
_FURTHER_RLIMIT = 6_000_000
_FURTHER_WORK = 80_000  # of the search, over all placings
_CHECKS_FOR_A_THROW = 30
_DENIAL_WORK = 900
_SCRIPTS_FOR_A_PLACING = 3


class Arguing:
    """`scripts` has one for each throw that is settled, and `proved` those that Z3 has checked."""

    def __init__(self, outlook: Outlook, engine: Engine) -> None:
        self._outlook, self._game, self._search = outlook, outlook.game, outlook.search
        self._asks_z3 = engine is not Engine.RULES
        self.scripts: dict[Landed, Script] = {}
        self.proved: set[Landed] = set()
        self.check = (Crosscheck.AGREE if self._asks_z3 else Crosscheck.SKIPPED), ""
        self._proofs_left = _FURTHER_PROOFS
        game = self._game
        aimed = (it.landing for aim in game.aims.values() for it in aim if not it.knocks)
        spaces = dict.fromkeys((*aimed, *game.position.components.landings))
        self._throws = [Landed(chip, space) for chip in self._search.chips for space in spaces]

    def settle(self) -> None:
        outlook = self._outlook
        if script := outlook.stopper:
            self._all_stopped(script)
            return
        if outlook.placing:
            self._won_by(outlook.placing)
        self._each_stopped()

    @property
    def _open(self) -> list[Landed]:
        return [throw for throw in self._throws if throw not in self.scripts]

    @property
    def _has_win(self) -> bool:
        """Whether some chip and aim is a solution already."""
        won = {throw for throw, script in self.scripts.items() if script.side is Side.HERO}
        return any(
            all(not it.knocks and (chip, it.landing) in won for it in aim)
            for chip in self._search.chips
            for aim in self._game.aims.values()
        )

    def _all_stopped(self, script: Script) -> None:
        landings = self._outlook.denial.landings()
        self.scripts = {throw: script for throw in self._throws if throw.space in landings}
        if self._asks_z3:
            self.check = self._outlook.confirmed(is_won=False)
            self.proved.update(self.scripts)
        for throw in self._open:
            if other := self._outlook.stopper_after(self._search.after_throw(*throw)):
                self.scripts[throw] = other

    def _won_by(self, first: Placing) -> None:
        """Settle what these throws win, and go on to others that start with a throw still open."""
        outlook, placer = self._outlook, self._outlook.placer
        last = placer.search.work + _FURTHER_WORK
        self._vary(first, last)
        for chip, space in self._open:
            if placer.search.work > last or (self._has_win and self._proofs_left <= 1):
                return
            if (chip, space) in self.scripts or outlook.stopper_after(
                self._search.after_throw(chip, space)
            ):
                continue
            placings = placer.placings((chip, self._game.index[space]))
            if placing := outlook.first_that_wins(placings, _CHECKS_FOR_A_THROW):
                self._vary(placing, last)

    def _vary(self, placing: Placing, last: int) -> None:
        """Settle each throw that wins in the place of one of these."""
        placer, index, spaces = self._outlook.placer, self._game.index, dict(placing)

        def wins(throw: Landed) -> bool | None:
            varied = frozenset((spaces | {throw.chip: index[throw.space]}).items())
            if varied == placing or placer.search.work > last:
                return varied == placing
            return within(placer.search, _CHECKS_FOR_A_THROW, lambda: placer.wins(varied))

        throws = [throw for throw in self._open if throw.chip in spaces and wins(throw)]
        for script in list(placer.scripts(placing))[:_SCRIPTS_FOR_A_PLACING]:
            if not throws:
                return
            done = self._proved(script, throws)
            self.scripts.update(dict.fromkeys(done or (), script))
            throws = [] if done else throws

    def _each_stopped(self) -> None:
        outlook, groups = self._outlook, defaultdict[int, list[tuple[Landed, Script]]](list)
        last = outlook.denial.work + _DENIAL_WORK
        for throw in self._open:
            state = self._search.after_throw(*throw)
            if outlook.denial.work < last and (script := outlook.stopper_after(state)):
                groups[id(script)].append((throw, script))
        for group in sorted(groups.values(), key=len, reverse=True):
            throws, script = [throw for throw, _ in group], group[0][1]
            if (done := self._proved(script, throws)) is not None:
                self.scripts.update(dict.fromkeys(throws, script))
                if len(done) < len(throws):
                    self.check = Crosscheck.DISAGREE, SCRIPT_FAILS

    def _proved(self, script: Script, throws: Sequence[Landed]) -> Sequence[Landed] | None:
        """The throws for which Z3 proves a script, or None if it is not worth the effort."""
        if not self._asks_z3:
            return throws
        from solver.hibachi.smt.scripts import forces_after

        budget = self._search.budget
        if self._has_win:
            if not self._proofs_left:
                return None
            self._proofs_left -= 1
            budget = replace(budget, rlimit=min(budget.rlimit, _FURTHER_RLIMIT))
        try:
            done = forces_after(self._game.position, script, throws, budget)
        except NoVerdict:
            self._search.budget.check()
            self._proofs_left = max(0, self._proofs_left - 2)
            return None
        self.proved.update(done)
        return done
