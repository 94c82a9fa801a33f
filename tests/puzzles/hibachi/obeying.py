"""Plays a printed plan to the letter, against every sale, purchase and order of the rivals."""

from functools import cache

from solver.hibachi.explain.strategy import strategy_of
from solver.hibachi.search.moves import is_over
from solver.hibachi.search.state import At

LUCK = (At.THROW, At.OUTCOME, At.REVEAL, At.RECIPE)


def plan_wins(judged, case):
    """The hero trades only where a printed line does. The luck is that of the main line."""
    game = judged.search.round
    plans = [line.plan for line in strategy_of(case.chooser, 80).lines]
    told = {event.move for event in case.line.events if event.kind}

    def options(state):
        every = game.options(state)
        if state.at in LUCK:
            return [o for o in every if game.move(state, o) in told] or every[:1]
        if state.at in (At.SELL, At.BUY) and state.seat == game.hero:
            allowed = sum((plan.sells if state.at is At.SELL else plan.buys for plan in plans), ())
            return every if game.spaces[state.space] in allowed else every[:1]
        return every

    @cache
    def wins(state):
        if is_over(state):
            return state.at is At.WON
        results = (wins(game.settled(game.after(state, o))) for o in options(state))
        return any(results) if game.is_heros(state) else all(results)

    return wins(game.settled(judged.search.after_throw(judged.chip, case.outcome)))
