"""Minimax over every move of the round, with nothing pruned and nothing left open."""

from solver.hibachi.search.moves import Round, is_over
from solver.hibachi.search.state import NO_HANDICAP, At
from tests.solver.hibachi.search.worlds import TooBig


class Plain:
    def __init__(self, position, most_states, handicap=NO_HANDICAP):
        self.game, self.most_states = Round(position, handicap), most_states
        self.results = {}

    def wins(self, chip, outcome):
        return self.is_won(self.game.thrown(self.game.opening, chip, outcome))

    def is_won(self, state):
        game = self.game
        state = game.settled(state)
        if is_over(state):
            return state.at is At.WON
        if state not in self.results:
            if len(self.results) > self.most_states:
                raise TooBig
            results = (self.is_won(game.after(state, choice)) for choice in game.options(state))
            self.results[state] = any(results) if game.is_heros(state) else all(results)
        return self.results[state]
