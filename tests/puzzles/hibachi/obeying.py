"""Plays a printed plan to the letter, against every sale, purchase and order of the rivals."""

from functools import cache

from puzzles.hibachi.explain.resistance import Resistance
from puzzles.hibachi.grade.difficulty import plan_of
from solver.hibachi.search.moves import is_over
from solver.hibachi.search.state import At

LUCK = (At.THROW, At.OUTCOME, At.REVEAL, At.RECIPE)


def plan_wins(judged, case):
    """The hero trades only where a printed line does. The luck is that of the main line."""
    game, resistance = judged.search.round, Resistance(case, judged.chip)
    line = resistance.line
    plans = [case.plan, *(plan_of(side, case.outcome) for _, side in resistance.side_lines())]
    told = {(beat.kind, beat.player, beat.space, beat.choice) for beat in line.beats}

    def options(state):
        every = game.options(state)
        if state.at in LUCK:
            return [o for o in every if tuple(game.move(state, o)) in told] or every[:1]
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
