"""Analysing one position: wins, threats and the other turns, and then Z3's confirmation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from rules.errors import NoVerdict
from rules.hanami.model import Position
from solver.analysing import Analysis
from solver.budget import Budget
from solver.hanami.analysis import wording
from solver.hanami.analysis.confirming import confirm_outlook, cross_checked
from solver.hanami.analysis.hands import Holding, next_player
from solver.hanami.analysis.outlook import Outlook, Risk, WeighedTurn
from solver.hanami.analysis.ranking import Ranking
from solver.hanami.analysis.risk import Rival, TooManySearches, Weighing
from solver.hanami.analysis.threats import Threats
from solver.hanami.analysis.tries import read_try
from solver.hanami.answer import Solution
from solver.hanami.played_turn import turns_of
from solver.hanami.search import solutions
from solver.hanami.solve import check_solvable
from solver.solving import Crosscheck, Engine

MOST_SEARCHES = 1_000  # for the exact risk of one turn; past that, hands are sampled


@dataclass(frozen=True, kw_only=True)
class HanamiAnalysis(Analysis):
    outlook: Outlook

    def to_json(self) -> dict[str, Any]:
        return self.outlook.to_json()

    def text_lines(self) -> Iterator[str]:
        return wording.outlook_lines(self.outlook)

    def svg(self) -> str:
        from solver.hanami.analysis.picture import draw

        return draw(self.outlook)


def analyse(
    position: Position, tries: Sequence[str], limit: int | None, engine: Engine, budget: Budget
) -> HanamiAnalysis:
    check_solvable(position, "analyse", "analysing")
    outlook = Outlook(position, Holding.of(position, next_player(position)), bool(tries))
    for played in (read_try(typed, position) for typed in tries):
        outlook.turns.append(WeighedTurn(Solution(played.actions), played))
    try:
        _search(outlook, limit, budget)
    except NoVerdict as cause:
        crosscheck, doubt = Crosscheck.UNDECIDED, str(cause)
    else:
        crosscheck, doubt = cross_checked(engine, lambda: confirm_outlook(outlook, budget))
    if crosscheck is Crosscheck.UNDECIDED:
        outlook.out_of_time = True
        for turn in outlook.turns:
            turn.risk = turn.risk if turn.risk and turn.risk.winning else None
    complete = outlook.every_turn and not outlook.out_of_time
    return HanamiAnalysis(outlook=outlook, complete=complete, crosscheck=crosscheck, doubt=doubt)


def _search(outlook: Outlook, limit: int | None, budget: Budget) -> None:
    position = outlook.position
    for win in islice(solutions(position, budget), 1 if outlook.trying else limit):
        outlook.winnable, outlook.win = True, outlook.win or win
        if not outlook.trying:
            outlook.turns.append(WeighedTurn(win, turns_of(position, win)[0]))
    outlook.winnable = bool(outlook.win)
    rival = Rival(outlook.rival.hands(), budget)
    threats = Threats(position, rival)
    try:
        threats.search()
    finally:
        outlook.threats = threats.found
    outlook.threat_risk = Risk.of(threats.by_hand)
    wins = len(outlook.turns)
    rival.most_searches = None if rival.hands.sampled else MOST_SEARCHES
    try:
        _weigh_turns(outlook, rival, limit)
    except TooManySearches:
        del outlook.turns[wins:]
        _weigh_turns(outlook, Rival(outlook.rival.sample(), budget), limit)


def _weigh_turns(outlook: Outlook, rival: Rival, limit: int | None) -> None:
    if outlook.trying:
        for turn in outlook.turns:
            if not turn.risk and turn.result == "open":
                turn.risk = Risk.of(Weighing(rival, turn.played.after))
        outlook.every_turn = True
        return
    ranking = Ranking(outlook.position, rival)
    for entry in islice(ranking.best(), limit and limit - len(outlook.turns)):
        outlook.turns.append(WeighedTurn.of(outlook.position, entry))
    outlook.every_turn = ranking.complete
