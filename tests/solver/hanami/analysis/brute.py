"""The analysis against every turn and every hand. For a long run:

python -m tests.solver.hanami.analysis.brute FIRST_SEED COUNT
"""

import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

from rules.hanami.engine import hand
from rules.hanami.engine.state import State
from rules.hanami.model import Ability
from rules.hanami.tiles import TileSet
from solver.budget import Budget
from solver.hanami.analysis.advice import analyse
from solver.hanami.search import solutions
from solver.hanami.search.listing import some_win
from solver.hanami.search.replay import pile_of, sure_draws
from solver.solving import Crosscheck, Engine
from tests.solver.hanami.search.plain import TooBig, plain_solutions
from tests.solver.hanami.search.small import small_position


def hidden_position(seed):
    """A small position whose next player has a few unseen tiles, and some ability."""
    position, rng = small_position(seed), Random(f"hidden {seed}")
    mover, players, whole = position.to_move, position.players, position.tile_set
    rival = players[(players.index(mover) + 1) % len(players)]
    unseen = rng.sample(whole.tiles, rng.choice((3, 4, 5, 6)))
    unseen[0] = whole["draw"] if rng.random() < 0.4 else unseen[0]
    shown = [placed.tile for placed in position.tiles.values() if placed.owner == rival]
    hands, piles = {mover: position.hands[mover][:3]}, dict(position.piles)
    if (style := rng.randrange(6)) < 5:
        hands[rival] = ((None,), (None, None), (unseen[1], None), (None,) * 3, unseen[:2])[style]
        hands[rival] = tuple(hands[rival])
    if style in (2, 4) and rng.random() < 0.5:
        piles[rival] = (unseen[2],)
    abilities = dict(position.abilities)
    if rng.random() < 0.6:
        abilities[rival] = rng.choice(list(Ability))
    # The rival leads more often than not, so that there are threats.
    collected = dict(position.collected)
    best = max(players, key=lambda player: sum(collected[player].values()))
    collected[best], collected[rival] = collected[rival], collected[best]
    changes = {"hands": hands, "piles": piles, "abilities": abilities, "collected": collected}
    return replace(position, **changes, tile_set=TileSet((*shown, *unseen)))


def deals(position):
    """Each hand of the player to move, with their pile, as often as it can be dealt."""
    player, pool = position.to_move, list(hand.rest(State(position)).elements())
    listed = position.hands.get(player, (None,) * 5)
    known = [tile for tile in listed if tile]
    for hidden in combinations(pool, min(len(listed) - len(known), len(pool))):
        rest = (Counter(pool) - Counter(hidden)).elements()
        pile = position.piles.get(player, rest)
        yield tuple(sorted((*known, *hidden))), tuple(sorted(pile))


def dealt(position, tiles, pile):
    return replace(position, hands={position.to_move: tiles}, piles={position.to_move: pile})


def risk_of(position, wins=lambda position: next(solutions(position), None)):
    each = Counter(deals(position))
    return Fraction(
        sum(n for deal, n in each.items() if wins(dealt(position, *deal))), each.total()
    )


def threats_in(position):
    known = Counter(filter(None, position.hands.get(position.to_move, ())))
    winning = set()
    for tiles, pile in set(deals(position)):
        for part in {part for size in range(5) for part in combinations(tiles, size + 1)}:
            unseen = (Counter(tiles) - (Counter(part) | known)).elements()
            rest = pile if position.to_move in position.piles else (*pile, *unseen)
            if some_win(dealt(position, part, rest), Budget(), may_pass=False):
                winning.add(part)
    return {a for a in winning if not any(Counter(b) < Counter(a) for b in winning)}


def every_result(position, most):
    """The state after each legal turn, and the tokens that it takes."""
    mover, seen, found = position.to_move, set(), {}
    stack = [
        State(replace(position, piles={**position.piles, mover: sure_draws(pile_of(position))}))
    ]
    while stack:
        state = stack.pop()
        held = tuple(state.collected[mover].values())
        layout = frozenset(state.tiles.items()), frozenset(state.tokens.items()), held
        if (key := (layout, state.acted, state.normal, frozenset(state.fresh))) in seen:
            continue
        seen.add(key)
        if len(seen) > most:
            raise TooBig
        if state.can_finish_turn():
            contests = (after := state.copy()).finish_turn()
            found[layout, after.passes] = after, sum(each.winner == mover for each in contests)
        for action in state.legal_actions():
            stack.append(state.copy())
            stack[-1].apply(action)
    return found.values()


def rank_of(after, mover):
    if not (winners := after.winners()):
        return risk_of(after.position())
    return 2 if mover not in winners else 0.999 if winners[1:] else -1


def compare(position, most, engine):
    """Checks the threats, each risk, the order, and that no turn beats the first."""
    mover, results = position.to_move, every_result(position, most)
    analysis = analyse(position, (), 6, engine, Budget())
    outlook = analysis.outlook
    assert analysis.complete
    assert analysis.crosscheck in (Crosscheck.AGREE, Crosscheck.SKIPPED), analysis.doubt
    unchanged = replace(position, to_move=outlook.rival.player)
    assert {each.tiles for each in outlook.threats if not each.passes} == threats_in(unchanged)
    assert outlook.threat_risk.share == float(risk_of(unchanged))
    ranks = [rank_of(turn.played.after, mover) for turn in outlook.turns]
    assert ranks == sorted(ranks)
    for turn, rank in zip(outlook.turns, ranks, strict=True):
        assert turn.result != "open" or turn.risk.share == float(rank)
    if not outlook.winnable:
        best = outlook.turns[0]
        least = min((rank_of(after, mover), -taken) for after, taken in results)
        assert least == (ranks[0], -best.played.taken)
        if best.risk:
            assert ranks[0] == risk_of(
                best.played.after.position(), lambda p: plain_solutions(p, most)
            )
    return outlook


def survey(seeds, most, engine):
    """Compares on each seed, and counts what came up."""
    seen = Counter()
    for seed in seeds:
        position = hidden_position(seed)
        try:
            outlook = compare(position, most, engine)
        except TooBig:
            continue
        except AssertionError as error:
            raise AssertionError(f"hidden_position({seed})") from error
        risks = [turn.risk for turn in outlook.turns if turn.risk]
        replies = [*outlook.threats, *(reply for risk in risks for reply in risk.replies)]
        seen.update(
            positions=1,
            threats=bool(outlook.threats),
            fractions=any(0 < risk.share < 1 for risk in risks),
            draws=any(reply.pile for reply in replies),
            passes=any(reply.passes for reply in replies),
        )
        seen.update({f"{len(position.players)} players", *(t.result for t in outlook.turns)})
    return seen


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    print(dict(survey(range(first, first + count), 400, Engine.BOTH)))
