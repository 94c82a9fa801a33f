"""Whole Hanami games between players who take tokens, and do not give many away."""

from random import Random

from rules.hanami.engine.contest import contest, gaps, touching
from rules.hanami.engine.random_player import play_random_turn
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.record import Record, new_record

_TURNS_TRIED = 60
_TILE_COST = 0.12
_ABILITY_COST = 0.7


def sensible_game(seed: int, players: int = 2) -> Record[Position, Turn]:
    """A game in which each turn is the best of a few random ones. Odd seeds deal abilities."""
    board, abilities = ("nihon", "tokyo")[seed // 2 % 2], ("torii", "dealt")[seed % 2]
    start = new_record("hanami", players, seed, board=board, abilities=abilities)
    random, state, play = Random(seed), State(start.position), []
    while not state.over:
        tries = []
        for index in range(_TURNS_TRIED):
            trial = state.copy()
            if index % 4:
                trial.abilities.pop(trial.mover, None)
            turn = play_random_turn(trial, random)
            cost = sum(_ABILITY_COST if hasattr(a, "ability") else _TILE_COST for a in turn.actions)
            tries.append((_standing(trial, turn.player) - cost, index, turn))
        state.play(best := max(tries)[-1])
        play.append(best)
    return Record(start.game, start.position, tuple(play))


def _standing(state: State, player: str) -> float:
    """The player's lead in tokens, with a share of each token for which they are the strongest."""
    if state.over:
        return 100 if player in state.winners() else -100
    tokens = {name: float(sum(held.values())) for name, held in state.collected.items()}
    for park, held in state.tokens.items():
        if around := touching(state.board, state.tiles, park):
            share = 0.3 if gaps(state.board, state.tiles, park)[1:] else 0.1
            for token in held:
                if leader := contest(park, token, around, state.players).winner:
                    tokens[leader] += share
    return tokens.pop(player) - max(tokens.values())
