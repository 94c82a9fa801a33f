"""Hanami's guessers. Each names a tool, a tile, a park, a gap or an ending by its looks alone."""

from collections.abc import Callable, Collection, Hashable, Iterator
from math import dist
from statistics import fmean
from typing import Any

from bench.guessers.scoring import Guess, Guesser, best
from puzzles.hanami.actions import SPECIAL_KINDS, tile_of
from rules.hanami.board import Space, coordinates
from rules.hanami.engine import contest
from rules.hanami.engine.ending import TIES_FULL
from rules.hanami.model import TIE_SPACES, Position
from rules.hanami.steps import AbilityUse, spaces_of
from rules.hanami.tiles import TOKENS, TYPED, Kind, Tile, Token
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn, margin, turns_of

_YES = Guess((True, False), (True,))

Right = Callable[[Position, Solution], Collection[Hashable]]


def _turn(position: Position, solution: Solution) -> PlayedTurn:
    return turns_of(position, solution)[0]


def _hand(position: Position) -> list[Tile]:
    return [tile for tile in position.hands[position.to_move] if tile]


def _played(position: Position, solution: Solution) -> list[Tile]:
    return [tile for action in _turn(position, solution).actions if (tile := tile_of(action))]


def _gaps(position: Position, park: Space) -> list[Space]:
    return contest.gaps(position.board, position.tiles, park)


def _all_gaps(position: Position) -> list[Space]:
    return list(dict.fromkeys(gap for park in position.tokens for gap in _gaps(position, park)))


def _parks_at(position: Position, gap: Space) -> list[Space]:
    return [space for space in position.board.neighbours[gap] if space in position.tokens]


def _left(position: Position, token: Token) -> int:
    return sum(token in held for held in position.tokens.values())


def _lead(position: Position, token: Token) -> int:
    return margin({p: position.count(p, token) for p in position.players}, position.to_move)


def _margin(position: Position, park: Space) -> float:
    around = contest.touching(position.board, position.tiles, park)
    results = (contest.contest(park, t, around, position.players) for t in position.tokens[park])
    return fmean(margin(result.totals, position.to_move) for result in results)


def _spread(position: Position, space: Space) -> float:
    return round(sum(dist(coordinates(space), coordinates(park)) for park in position.tokens), 6)


def _whether(
    name: str, shown: Callable[[Position], object], needed: Callable[[PlayedTurn], bool]
) -> Guesser:
    """One who says yes whenever a thing is shown. Chance is a tossed coin."""
    return Guesser(
        name, lambda p, _: _YES if shown(p) else None, lambda p, s: [needed(_turn(p, s))]
    )


def _uses(name: str, fits: Callable[[Tile], bool]) -> Guesser:
    return _whether(
        f"uses {name}, if held",
        lambda position: any(map(fits, _hand(position))),
        lambda turn: any(map(fits, filter(None, map(tile_of, turn.actions)))),
    )


def _of_kind(kind: Kind) -> Callable[[Tile], bool]:
    return lambda tile: tile.kind is kind


def _ranking(
    name: str, options: Callable[[Position], Any], key: Callable[..., Any], right: Right, sign: int
) -> Guesser:
    return Guesser(name, lambda p, _: best(options(p), lambda it: sign * key(p, it)), right)


def _both_ways(
    verb: str, options: Callable[[Position], Any], right: Right, *keys: tuple[str, str, Any]
) -> Iterator[Guesser]:
    """For each key, one who takes the most and, if that has a name too, one who takes the least."""
    for most, least, key in keys:
        for name, sign in ((most, 1), (least, -1)):
            if name:
                yield _ranking(f"{verb} {name}", options, key, right, sign)


def _resolved_types(position: Position, solution: Solution) -> set[Token]:
    return {result.token for result in _turn(position, solution).contests}


def _named_in_title(options: Callable[[Position], Any]) -> Callable[[Position, str], Guess | None]:
    return lambda p, title: best(options(p), lambda it: str(it).split()[0] in title.lower())


def _tile_counts(position: Position) -> range:
    hand = _hand(position)
    return range(1, 1 + min(len(hand), 1 + sum(tile.fast for tile in hand)))


GUESSERS = [
    _whether(
        "uses the ability, if one is shown",
        lambda p: p.abilities.get(p.to_move),
        lambda turn: isinstance(turn.actions[0], AbilityUse),
    ),
    *(_uses(f"the {kind} tile", _of_kind(kind)) for kind in SPECIAL_KINDS),
    _uses("a boat", _of_kind(Kind.BOAT)),
    _whether(
        "fills the tie spaces, if one is free",
        lambda p: len(p.ties) == TIE_SPACES - 1,
        lambda turn: TIES_FULL in turn.after.endings,
    ),
    _whether(
        "clears a type, if one token of it is left",
        lambda p: any(_left(p, token) == 1 for token in TOKENS),
        lambda turn: turn.empties_a_type,
    ),
    *_both_ways(
        "plays",
        _hand,
        _played,
        ("the last tile shown", "the first tile shown", lambda p, t: _hand(p).index(t)),
        ("the strongest tile", "the weakest tile", lambda p, t: t.strength),
        ("a fast tile", "a tile that is not fast", lambda p, t: t.fast),
        ("a special tile", "a numbered tile", lambda p, t: t.kind in SPECIAL_KINDS),
        ("a cat", "", lambda p, t: t.kind is Kind.CAT),
        ("a blossom, lantern or rice tile", "", lambda p, t: t.kind in TYPED),
    ),
    *_both_ways(
        "plays",
        _tile_counts,
        lambda p, s: [len(_played(p, s))],
        ("as many tiles as it can", "", lambda p, count: count),
    ),
    *_both_ways(
        "surrounds the park",
        lambda p: p.tokens,
        lambda p, s: _turn(p, s).parks,
        ("lowest on the page", "highest on the page", lambda p, at: p.board.order[at]),
        ("furthest right", "furthest left", lambda p, at: coordinates(at)[0]),
        ("at the edge", "in the middle", _spread),
        ("with most tokens", "with fewest tokens", lambda p, at: len(p.tokens[at])),
        ("with most gaps", "with fewest gaps", lambda p, at: len(_gaps(p, at))),
        ("with most land", "with most water", lambda p, at: len(p.board.land_around[at])),
        ("where it is strongest", "where it is weakest", _margin),
        ("", "that is closest fought", lambda p, at: abs(_margin(p, at))),
        ("", "with the scarcest type", lambda p, at: min(_left(p, t) for t in p.tokens[at])),
    ),
    *_both_ways(
        "fills the gap",
        _all_gaps,
        lambda p, s: [at for action in _turn(p, s).actions for at in spaces_of(action)[-1:]],
        ("lowest on the page", "highest on the page", lambda p, at: p.board.order[at]),
        ("furthest from the parks", "nearest to the parks", _spread),
        ("by most parks", "by fewest parks", lambda p, at: len(_parks_at(p, at))),
    ),
    *_both_ways(
        "goes for the type",
        lambda p: TOKENS,
        _resolved_types,
        ("that it leads by most", "that it trails by most", _lead),
        ("", "whose count is closest", lambda p, token: abs(_lead(p, token))),
    ),
    Guesser("goes for a type in the title", _named_in_title(lambda p: TOKENS), _resolved_types),
    Guesser("plays a tile in the title", _named_in_title(_hand), _played),
]
