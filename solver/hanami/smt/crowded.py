"""A quick proof that no turn wins on a crowded board, from its independent groups of parks.

A winning turn surrounds a few groups, and its actions at each are a legal turn by themselves. So
each group gets a free turn of its own, on its own spaces, and these are joined only by the tokens
that they award and by what they use up. That allows every real turn and some others. If even so
none wins, there is no solution.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.hanami.board import Space, Terrain
from rules.hanami.model import Ability, Position
from rules.hanami.tiles import TOKENS, Kind
from solver.budget import Budget
from solver.hanami.smt import awards, ending, free_turn, placing, winning
from solver.hanami.smt.actions import Basic
from solver.hanami.smt.groups import Group, Grouping
from solver.hanami.smt.state import NOTHING, ZERO
from solver.hanami.smt.turn import TurnTerms
from solver.smt.session import Session
from solver.smt.terms import TRUE, Bool, Num, all_of, any_of, at_most, flag
from solver.smt.unary import Unary, as_unary, count, total
from solver.smt.wrapper import ONE_SHOT

MANY_PARKS = 48  # with fewer, one free turn on the whole board is as quick

_SWAPS = (Ability.TORII, Ability.FRUIT_SANDWICH)


class _Part(NamedTuple):
    """What a turn does at one group. A key that is missing counts nothing."""

    holds: Bool
    counts: dict[Hashable, Num]


def surely_unwinnable(position: Position, budget: Budget) -> bool:
    """True only with a proof. False says nothing, and is the answer where this does not apply."""
    held = [tile for tile in position.hands[position.to_move] if tile]
    ability = position.abilities.get(position.to_move)
    if len(position.tokens) < MANY_PARKS or ability not in (None, *_SWAPS, Ability.TAKOYAKI):
        return False
    start = winning.begin(position)
    draws = any(tile.kind is Kind.DRAW for tile in held) and winning.pile_of(position)
    on_land = [tile for tile in held if tile.kind not in (Kind.BOAT, Kind.COVER)]
    fills = sum(tile.fast for tile in on_land) + any(not tile.fast for tile in on_land)
    grouping = Grouping(position, fills)
    if draws or not all(grouping.gaps.values()) or placing.can_place(start.state) is not TRUE:
        return False
    kinds = grouping.kinds()
    # Taken largest first, a turn's second group has at most half of its gaps, and so on.
    parts = [
        _one_of([_part(position, start, it) for it in kinds if len(it.gaps) * place <= fills])
        for place in range(1, fills + 1)
    ]

    def summed(key: Hashable) -> Num:
        return total(part.counts.get(key, ZERO) for part in parts)

    session = Session(budget, ONE_SHOT)
    session.add(*(part.holds for part in parts), *_affordable(position, summed))
    session.add(summed("gaps") <= fills, _wins(position, start, summed))
    return not session.possible()


def _part(position: Position, start: TurnTerms, group: Group) -> _Part:
    state, partners = start.state, _partner_parks(position, group)
    tokens = {park: state.tokens[park] for park in (*group.parks, *partners)}
    ability = NOTHING if Ability.TAKOYAKI in state.ability.flags else state.ability
    turn = TurnTerms.begin(replace(state, tokens=tokens, ability=ability))
    turn = free_turn.with_ability(turn, list(tokens))
    turn = free_turn.with_tiles(turn, [*group.spaces, *_move_ends(position, start, group)])
    flags: dict[Hashable, list[Bool]] = {"gaps": [TRUE] * len(group.gaps)}
    for key, holds in (*_uses(turn, group), *_awards(turn, group)):
        flags.setdefault(key, []).append(holds)
    filled = all_of(turn.state.cell(space).filled for space in sorted(group.gaps))
    return _Part(turn.legal & filled, {key: count(each) for key, each in flags.items()})


def _partner_parks(position: Position, group: Group) -> list[Space]:
    """For the far end of a swap, one park outside the group with each set of tokens."""
    outside = ((park, held) for park, held in position.tokens.items() if park not in group.parks)
    return list({frozenset(held): park for park, held in outside}.values())


def _move_ends(position: Position, start: TurnTerms, group: Group) -> list[Space]:
    """For the far end of a move, each different own tile outside the group, and one empty space."""
    if not any(tile.kind is Kind.MOVE for tile in start.state.hand.held):
        return []
    board, inside = start.state.board, set(group.spaces)
    own = {
        placed: space
        for space, placed in position.tiles.items()
        if placed.owner == position.to_move and space not in inside
    }
    taken = inside.union(position.tiles)
    empty = [space for space in board.spaces(Terrain.LAND) if space not in taken]
    return [*own.values(), *([space for space in empty if board.adjacent(space)] or empty)[:1]]


def _uses(turn: TurnTerms, group: Group) -> Iterator[tuple[Hashable, Bool]]:
    """What each action uses up. A move or a swap has two ends, which two groups may share."""
    for action in turn.actions:
        if action.verb is Basic.PLACE:
            yield from action.tile.flags.items()
            yield "normal", action.active & ~action.face.fast
            continue
        inside = group.spaces if action.verb is Basic.MOVE else group.parks
        verb = Basic.MOVE if action.verb is Basic.MOVE else "swap"
        yield (verb, "from"), action.first.among(inside)
        yield (verb, "to"), action.second.among(inside)
        for token in TOKENS if verb == "swap" else ():
            yield (verb, token), action.first_token[token] | action.second_token[token]


def _awards(turn: TurnTerms, group: Group) -> Iterator[tuple[Hashable, Bool]]:
    """Who takes each token, by player and type. None is the tie spaces."""
    for contest in awards.contests(turn.state, group.parks):
        for player, strongest in contest.strongest.items():
            yield ("award", player, contest.token), contest.held & strongest
        yield ("award", None, contest.token), contest.held & ~any_of(contest.strongest.values())


def _one_of(parts: Sequence[_Part]) -> _Part:
    """One of these parts, or none."""
    chosen = [(flag(), part) for part in parts]
    counts: dict[Hashable, Num] = {}
    for key in dict.fromkeys(key for part in parts for key in part.counts):
        each = [(it, as_unary(part.counts.get(key, ZERO))) for it, part in chosen]
        most = max(number.high for _, number in each)
        reached = {n: any_of(it & of.reaches(n) for it, of in each) for n in range(1, most + 1)}
        counts[key] = Unary({0: TRUE, **reached}) if most else ZERO
    holds = all_of(it.implies(part.holds) for it, part in chosen)
    return _Part(holds & at_most(1, (it for it, _ in chosen)), counts)


def _affordable(position: Position, summed: Callable[[Hashable], Num]) -> Iterator[Bool]:
    for tile, many in Counter(position.hands[position.to_move]).items():
        yield summed(tile) <= many
    for end in ("from", "to"):
        yield summed("normal") + summed((Basic.MOVE, end)) <= 1
        yield summed(("swap", end)) <= 1
    yield any_of(summed(("swap", token)) < 1 for token in TOKENS)


def _wins(position: Position, start: TurnTerms, summed: Callable[[Hashable], Num]) -> Bool:
    trades = Ability.TAKOYAKI in start.state.ability.flags
    turn = free_turn.with_ability(start, ()) if trades else start
    state, supply = turn.state, Counter(it for held in position.tokens.values() for it in held)
    won = {
        (who, token): summed(("award", who, token))
        for who in (*state.players, None)
        for token in TOKENS
    }
    after = replace(
        state,
        tokens={},
        elsewhere={
            token: total(won[who, token] for who in (*state.players, None)) < supply[token]
            for token in TOKENS
        },
        collected={
            player: {token: had[token] + won[player, token] for token in TOKENS}
            for player, had in state.collected.items()
        },
        ties={token: had + won[None, token] for token, had in state.ties.items()},
        passes=ZERO,
    )
    return turn.legal & ending.mover_wins(after)
