"""Putting the search's claims to Z3. Each `confirm` raises `Objection` if Z3 finds otherwise."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.errors import NoVerdict
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from solver.budget import Budget
from solver.hanami.analysis.hands import Hands, Tiles
from solver.hanami.analysis.outlook import Outlook, WeighedTurn
from solver.hanami.answer import Solution
from solver.hanami.search.replay import pile_of, sure_draws
from solver.hanami.smt import ruling, solving
from solver.hanami.smt.risk import Objection, WinningHands
from solver.solving import Crosscheck, Engine


def cross_checked(engine: Engine, confirm: Callable[[], None]) -> tuple[Crosscheck, str]:
    """How `confirm` came out, and any doubt. The search always proposes, so `z3` is `both`."""
    if engine is Engine.RULES:
        return Crosscheck.SKIPPED, ""
    try:
        confirm()
    except NoVerdict as limit:
        return Crosscheck.UNDECIDED, str(limit)
    except Objection as objection:
        return Crosscheck.DISAGREE, f"Z3 finds that {objection}"
    return Crosscheck.AGREE, ""


def confirm_outlook(outlook: Outlook, budget: Budget) -> None:
    """Confirm the threats, any wins, and each try or else the best turn, noting each as it goes."""
    position, wins = outlook.position, [turn for turn in outlook.turns if turn.result == "win"]
    assert outlook.threat_risk
    unchanged = replace(position, to_move=outlook.rival.player)
    hands = WinningHands(unchanged, budget, _sample(outlook.threat_risk.hands))
    hands.check_threats([(threat.tiles, threat.solution) for threat in outlook.threats])
    outlook.checked.append("threats")
    if outlook.trying:
        confirm_winnable(position, [outlook.win] if outlook.win else [], budget)
    else:
        confirm_winnable(position, [turn.move for turn in wins], budget)
        for turn in wins:
            turn.confirmed = True
    outlook.checked.append("winnable")
    for turn in outlook.turns if outlook.trying else outlook.turns[:1]:
        if not turn.confirmed:
            confirm_turn(turn, budget)


def confirm_winnable(position: Position, wins: Sequence[Solution], budget: Budget) -> None:
    """Confirm that these solutions win or, if there are none, that nothing does."""
    if not wins and (objection := solving.confirm(position, (), True, budget)):
        raise Objection(objection)
    hand = tuple(sorted(filter(None, position.hands[position.to_move])))
    for win in wins:
        WinningHands(position, budget).admit(hand, win)


def confirm_turn(turn: WeighedTurn, budget: Budget) -> None:
    """Confirm a turn's result and its risk, in the position that Z3 finds after it."""
    played, risk = turn.played, turn.risk
    position, mover = played.position, played.hero
    piles = {**position.piles, mover: sure_draws(pile_of(position), played.top)}
    ruled = ruling.rule(replace(position, piles=piles), [Turn(mover, played.actions)], budget)
    if ruled.illegal or ruled.winners != played.after.winners():
        raise Objection(f"the result of `{turn.move}` is not `{turn.result}`")
    if risk:
        hands = WinningHands(ruled.position, budget, _sample(risk.hands))
        for reply in risk.replies:
            hands.admit(reply.tiles, reply.solution)
        (winning, of), claimed = hands.count(), (risk.winning, len(risk.hands.each))
        if (winning, of) != claimed:
            search = f"the search's {claimed[0]:,} of {claimed[1]:,}"
            raise Objection(f"after `{turn.move}`, {winning:,} of {of:,} hands win, not {search}")
    turn.confirmed = True


def _sample(hands: Hands) -> Sequence[Tiles] | None:
    return hands.each if hands.sampled else None
