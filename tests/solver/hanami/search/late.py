"""Seeded positions on the real boards, shortly before a game ends. To put many to both engines:

python -m tests.solver.hanami.search.late FIRST_SEED COUNT
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from rules.hanami.engine.random_player import play_random_turn
from rules.hanami.engine.state import State
from rules.hanami.game import GAME
from rules.hanami.model import HAND_SIZE
from solver.budget import Budget
from solver.hanami.solve import solve
from solver.solving import Engine
from tests.solver.hanami.search.small import ABILITIES


def late_position(seed, hand_size=HAND_SIZE):
    """Each turn is the best of a few random ones at avoiding ties, so few parks may be left."""
    rng = Random(seed)
    start, _ = GAME.random_game(rng.choice((2, 3, 4)), rng, spoil=False)
    tiles = list(start.tile_set.tiles)
    piles = {player: tuple(rng.sample(tiles, len(tiles))) for player in start.players}
    hands = {player: pile[:HAND_SIZE] for player, pile in piles.items()}
    piles = {player: pile[HAND_SIZE:] for player, pile in piles.items()}
    states, tries = [State(replace(start, hands=hands, piles=piles))], rng.choice((1, 2, 6))
    while not states[-1].over:
        after = [states[-1].copy() for _ in range(tries)]
        for state in after:
            play_random_turn(state, rng)
        states.append(min(after, key=lambda state: (state.over, len(state.ties))))
    position = states[-rng.choice((2, 2, 3, 5))].position()
    mover, ability = position.to_move, ABILITIES[seed % len(ABILITIES)]
    unplayed = [*position.hands[mover], *position.piles[mover]]
    rng.shuffle(unplayed)
    return replace(
        position,
        hands={**position.hands, mover: tuple(unplayed[:hand_size])},
        piles={**position.piles, mover: tuple(unplayed[hand_size:])},
        abilities={mover: ability} if ability else {},
    )


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    seen = Counter()
    for seed in range(first, first + count):
        solved = solve(late_position(seed), Engine.BOTH, 5, Budget.of(60))
        seen.update([solved.crosscheck.value])
        seen.update(winnable=solved.winnable, complete=solved.complete)
        if solved.doubt:
            print(seed, solved.doubt)
    print(dict(seen))
