"""The verdict on each chip and aim: by the cheap arguments first, and then by the search."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from rules.errors import NoVerdict
from rules.hibachi.steps import Outcome
from solver.hibachi.arguing import Arguing
from solver.hibachi.effort import within
from solver.hibachi.outlook import Outlook, is_early
from solver.hibachi.policy import Opening, Side
from solver.hibachi.script import Landed, Script
from solver.hibachi.search import Search
from solver.solving import Crosscheck, Engine

_CHECKS_FOR_A_LANDING = 4  # for one that no aim has, and that so decides nothing


class Verdicts:
    """Sorts the chips and aims into `wins`, `failures` and `undecided`.

    Early in a round, the search stops once there are `enough` wins, and the rest stay undecided.
    Raises `NoVerdict` if the budget runs out first.
    """

    def __init__(self, search: Search, engine: Engine | str, enough: int | None = None) -> None:
        self.search, self._game, self._engine = search, search.round, Engine(engine)
        throws = [Opening(chip, aim) for chip in search.chips for aim in self._game.aims]
        self._arguing = Arguing(Outlook(search), self._engine)
        if early := is_early(self._game):
            self._arguing.settle()
        self._searches_all = enough is None or not early
        results = {throw: self._argued(throw) for throw in throws}
        found = self._search(results, len(throws) + 1 if enough is None or not early else enough)
        self._searched, results = list(found), results | found
        self.wins, self.failures, self.undecided = (
            [throw for throw in throws if results[throw] is it] for it in (True, False, None)
        )
        self._known: dict[tuple[int, Outcome], bool | None] = {
            (chip, outcome): wins
            for (chip, aim), wins in found.items()
            for outcome in self._game.aims[aim]
            if wins or len(self._game.aims[aim]) == 1
        }

    def _search(self, argued: Mapping[Opening, bool | None], enough: int) -> dict[Opening, bool]:
        found, wins = {}, sum(map(bool, argued.values()))
        for throw in (throw for throw, result in argued.items() if result is None):
            if wins < enough:
                ends = (it for it in self._game.aims[throw.aim] if not self.script(throw.chip, it))
                found[throw] = self.search.always_wins(throw.chip, ends)
                wins += found[throw]
        # Refuting the failures would be by far the longest part of the proof.
        return {throw: won for throw, won in found.items() if won or wins < enough}

    def script(self, chip: int, outcome: Outcome) -> Script | None:
        """The script that settles a throw which has ended so, if one does."""
        return None if outcome.knocks else self._arguing.scripts.get(Landed(chip, outcome.landing))

    def ends_in_win(self, chip: int, outcome: Outcome) -> bool | None:
        """Whether the hero forces the win once a throw has ended so, or None if it is undecided."""
        if script := self.script(chip, outcome):
            return script.side is Side.HERO
        if self._searches_all:
            return self.search.wins(chip, outcome)
        if (chip, outcome) not in self._known and not self.undecided:
            wins = partial(self.search.wins, chip, outcome)
            self._known[chip, outcome] = within(self.search, _CHECKS_FOR_A_LANDING, wins)
        return self._known.get((chip, outcome))

    def landings(self, result: bool | None) -> dict[int, tuple[str, ...]]:
        """For each chip that has any, the landings with no knock that end in this result."""
        spaces = self._game.position.components.landings
        found = {
            chip: tuple(it for it in spaces if self.ends_in_win(chip, Outcome(it)) is result)
            for chip in self.search.chips
        }
        return {chip: each for chip, each in found.items() if each}

    def is_checked(self, chip: int, outcome: Outcome) -> bool:
        """Whether `confirmed` covers the verdict on this very outcome."""
        return (
            not outcome.knocks and Landed(chip, outcome.landing) in self._arguing.proved
        ) or any(
            outcome in (aim := self._game.aims[throw.aim]) and (throw in self.wins or len(aim) == 1)
            for throw in self._searched
            if throw.chip == chip
        )

    def confirmed(self) -> tuple[Crosscheck, str]:
        """Z3's verdict on the wins and the failures, and the reason unless it agrees."""
        if self._engine is Engine.RULES or not self._arguing.check[0].settled:
            return self._arguing.check
        from solver.hibachi.confirm import confirm

        searched = set(self._searched)
        argued = [it for it in (*self.wins, *self.failures) if it not in searched]
        if argued and (doubt := self._unproved(argued)):
            return Crosscheck.DISAGREE, doubt
        if not searched:
            return Crosscheck.AGREE, ""
        wins, failures = (
            [it for it in each if it in searched] for each in (self.wins, self.failures)
        )
        return confirm(self.search, wins, failures, [*argued, *self.undecided])

    def _argued(self, throw: Opening) -> bool | None:
        scripts = [self.script(throw.chip, outcome) for outcome in self._game.aims[throw.aim]]
        return _result(script and script.side is Side.HERO for script in scripts)

    def _unproved(self, argued: Sequence[Opening]) -> str:
        """What is amiss, if by Z3's own chips and aims the proved scripts give other verdicts."""
        from solver.hibachi.smt.scripts import throw_outcomes

        ends = throw_outcomes(self._game.position)
        if odd := ends.keys() ^ {*self.wins, *self.failures, *self.undecided}:
            return "only one engine allows chip {}, aim {}".format(*min(odd))
        for chip, aim in argued:
            proved = (
                self.ends_in_win(chip, it) if self.is_checked(chip, it) else None
                for it in ends[Opening(chip, aim)]
            )
            if _result(proved) is not (Opening(chip, aim) in self.wins):
                return f"Z3 has proved no script that settles chip {chip}, aim {aim}"
        return ""


def _result(outcomes: Iterable[object]) -> bool | None:
    """An aim's verdict, from those on its outcomes."""
    results = list(outcomes)
    return False if False in results else None if None in results else True


def winning_landings(
    search: Search, chips: Sequence[int], spaces: Sequence[str]
) -> dict[int, list[str]]:
    """For each of these chips, the spaces that force the win with no knock. Z3 is not asked."""
    arguing = Arguing(Outlook(search), Engine.RULES)
    if is_early(search.round):
        arguing.settle()

    def wins(throw: Landed) -> bool:
        script = arguing.scripts.get(throw)
        return script.side is Side.HERO if script else search.wins(*throw)

    return {chip: [it for it in spaces if wins(Landed(chip, it))] for chip in chips}


def is_winnable(search: Search, engine: Engine) -> bool:
    """Whether there is a solution. Early in a round, it raises `NoVerdict` rather than search."""
    game, chips = search.round, search.chips
    check: tuple[Crosscheck, str] | None = Crosscheck.SKIPPED, ""
    if is_early(game):
        outlook = Outlook(search)
        is_won = not outlook.stopper
        if is_won and not outlook.placing:
            check = None
        elif engine is not Engine.RULES:
            check = outlook.script_confirmed()
    else:
        throws = [Opening(chip, aim) for chip in chips for aim in game.aims]
        win = next((it for it in throws if search.always_wins(it.chip, game.aims[it.aim])), None)
        is_won = win is not None
        if engine is not Engine.RULES:
            from solver.hibachi.confirm import confirm

            check = confirm(search, [win], [], throws) if win else confirm(search, [], throws)
    if check is None or not check[0].settled:
        raise NoVerdict(check[1] if check else "no script settles it")
    return is_won
