"""Who collects each token: the rules `surrounded`, `copy`, `strength` and `tie`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from rules.hanami.board import Space
from rules.hanami.tiles import TOKENS, Kind, Token
from solver.hanami.smt.state import EMPTY, Cell, State
from solver.smt.terms import FALSE, Bool, Num, all_of, any_of
from solver.smt.unary import choose, count, select, total

EVERY_TYPE = (Kind.CAT, Kind.BOAT, Kind.DRAW, Kind.COVER)


class Worth(NamedTuple):
    """The token types that a tile counts for, and its strength."""

    counts_for: Mapping[Token, Bool]
    strength: Num

    def towards(self, token: Token) -> Num:
        return choose(self.counts_for[token], self.strength, 0)


@dataclass(frozen=True)
class Contest:
    """The players' strengths for one token in one park."""

    park: Space
    token: Token
    held: Bool  # the contest takes place: the token is there, and the park is surrounded
    worths: Mapping[Space, Worth]  # of the spaces next to the park
    strengths: Mapping[str, Num]
    strongest: Mapping[str, Bool]


def shown(cell: Cell) -> Worth:
    """A tile's worth before copying. That of a copy or a move tile is nothing."""
    face_up = cell.filled & ~cell.face_down
    wild = cell.as_boat | cell.face.kind.among(EVERY_TYPE)
    counts_for = {token: face_up & (wild | cell.face.kind[Kind(token)]) for token in TOKENS}
    return Worth(counts_for, cell.face.strength)


def worth(cell: Cell, ring: Sequence[Cell]) -> Worth:
    """A tile's worth, where a copy takes that of the tile it faces. `ring` is by direction."""
    copying = cell.filled & ~cell.face_down & cell.face.kind[Kind.COPY]
    own = shown(cell)
    if copying is FALSE:
        return own
    faced = [(copying & faces, shown(ring[way])) for way, faces in cell.facing.flags.items()]
    counts_for = {
        token: own.counts_for[token] | any_of(it & seen.counts_for[token] for it, seen in faced)
        for token in TOKENS
    }
    return Worth(counts_for, select(((it, seen.strength) for it, seen in faced), own.strength))


def worth_at(state: State, space: Space) -> Worth:
    cell = state.cell(space)
    ring = state.board.ring[space] if cell.facing.flags else ()
    return worth(cell, [state.cell(near) if near else EMPTY for near in ring])


def surrounded(state: State, park: Space) -> Bool:
    """Whether every land space next to the park is filled."""
    return all_of(state.cell(space).filled for space in state.board.adjacent_land(park))


def strength(tiles: Iterable[tuple[Bool, Num]]) -> Num:
    """One player's strength: the sum of the values whose flags say that they count."""
    return total(choose(counts, value, 0) for counts, value in tiles)


def leaders(totals: Sequence[Num]) -> list[Bool]:
    """Whether each total is the single highest. By `tie`, a shared or zero one is not."""
    return [
        all_of(mine > theirs for rival, theirs in enumerate(totals) if rival != seat)
        for seat, mine in enumerate(totals)
    ]


def contests(state: State, parks: Iterable[Space]) -> list[Contest]:
    worth_of = cache(partial(worth_at, state))
    found = []
    for park in parks:
        closed = surrounded(state, park)
        for token in TOKENS:
            if (held := closed & state.token(park, token)) is FALSE:
                continue
            worths = {at: worth_of(at) for at in state.board.adjacent(park)}
            tiles = [(state.cell(at).owner, it) for at, it in worths.items()]
            sums = {
                player: strength(
                    (by[player] & it.counts_for[token], it.strength) for by, it in tiles
                )
                for player in state.players
            }
            strongest = dict(zip(sums, leaders(list(sums.values())), strict=True))
            found.append(Contest(park, token, held, worths, sums, strongest))
    return found


def award(state: State, decided: Sequence[Contest], most: int | None = None) -> State:
    """The state once each contested token has gone to its collector or to the ties.

    `most` is a promise that no more parks than that are surrounded, which keeps the counts small.
    """
    tokens = {park: dict(there) for park, there in state.tokens.items()}
    for contest in decided:
        tokens[contest.park][contest.token] &= ~contest.held
    of_type = {token: [it for it in decided if it.token is token] for token in TOKENS}
    collected = {
        player: {
            token: had[token]
            + count((it.held & it.strongest[player] for it in of_type[token]), most)
            for token in TOKENS
        }
        for player, had in state.collected.items()
    }
    ties = {
        token: had
        + count((it.held & ~any_of(it.strongest.values()) for it in of_type[token]), most)
        for token, had in state.ties.items()
    }
    return replace(state, tokens=tokens, collected=collected, ties=ties)
