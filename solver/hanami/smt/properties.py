"""What is true of every Hanami position within stated bounds, proved of the Z3 encoding."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from rules.errors import NoVerdict
from rules.game import game_named
from rules.hanami.board import Space, Terrain, board_from_map
from rules.hanami.box import HanamiBox
from rules.hanami.tiles import TOKENS, Kind, Token
from rules.record import Record
from solver.budget import Budget
from solver.hanami.smt import awards, ending, free_turn
from solver.hanami.smt.free_position import FreePosition
from solver.hanami.smt.state import EMPTY, TIE_SPACES, State
from solver.hanami.smt.turn import TurnTerms
from solver.proof import Finding, Proof, Verdict
from solver.smt.proving import counterexample
from solver.smt.terms import TRUE, Bool, Num, all_of, any_of
from solver.smt.unary import as_unary, count, total

# Two parks that share neighbours. B2 has all six, and so has the land at C2.
_TWO_PARKS = """
    - . . .
    ~ 3 . 3
    . . . ~
"""
_NO_PARKS = "."
_FEW = 2  # tokens of a type already collected, where they only pass through the proof

ParkToken = tuple[Space, Token]


class Claim(NamedTuple):
    """That `holds` follows from `premises`, in any position that `free` can be."""

    free: FreePosition
    premises: Bool
    holds: Bool
    turn: TurnTerms | None = None
    at_the_end: bool = False  # a counterexample must be a finished game


def proofs(full: bool, box: HanamiBox) -> list[Proof]:
    most = max(63 if full else 0, *box.token_counts.values())
    seats = tuple(box.token_counts) if full else (max(box.token_counts),)
    parks = f"{'2 to 4' if full else '4'} players; any tiles and tokens on 11 spaces with two parks"
    scores = f"2 to 4 players; up to {most} tokens of each type each"

    def on_parks(*claims: Callable[[FreePosition], Claim]) -> Callable[[], Iterator[Claim]]:
        boards = [board_from_map(_TWO_PARKS, players) for players in seats]
        return lambda: (claim(FreePosition(on, _FEW, box)) for on in boards for claim in claims)

    def on_scores(claim: Callable[[FreePosition], Claim]) -> Callable[[], Iterator[Claim]]:
        boards = [board_from_map(_NO_PARKS, players) for players in box.token_counts]
        return lambda: (claim(FreePosition(board, most, box)) for board in boards)

    listed = {
        "order-never-matters": (
            "Resolving two tokens in either order gives the same result as both at once.",
            parks,
            on_parks(_order_never_matters),
        ),
        "copy-of-a-copy": (
            "A copy that faces a copy counts for no token.",
            parks,
            on_parks(_copy_of_a_copy),
        ),
        "always-a-winner": ("A finished game has a winner.", scores, on_scores(_always_a_winner)),
        "two-points-win": (
            "A player with two victory points is the only winner.",
            scores,
            on_scores(_two_points_win),
        ),
        "tokens-are-conserved": (
            "Neither legal actions nor the awards change how many tokens of a type there are.",
            f"{parks}; any ability; a hand with up to one of each tile",
            on_parks(_actions_conserve, _awards_conserve),
        ),
    }
    if all(tile.kind is not Kind.COPY for tile in box.tile_set.tiles):
        del listed["copy-of-a-copy"]
    return [
        Proof(f"hanami.{name}", statement, bounds, partial(_prove, claims))
        for name, (statement, bounds, claims) in listed.items()
    ]


def _prove(claims: Callable[[], Iterator[Claim]], budget: Budget) -> Finding:
    for free, premises, holds, turn, at_the_end in claims():
        try:
            values = counterexample(free.valid & premises, holds, free.terms(turn), budget)
        except NoVerdict as limit:
            return Finding(Verdict.UNDECIDED, detail=str(limit))
        if values is not None:
            position, play = free.read(values, turn)
            if at_the_end:
                position = replace(position, ties=TOKENS[:1] * TIE_SPACES)
            return Finding(Verdict.REFUTED, None, Record(game_named("hanami"), position, play))
    return Finding(Verdict.PROVED)


def _order_never_matters(free: FreePosition) -> Claim:
    """Two tokens resolve alike in either order. Swaps of neighbours reach every order."""
    state = free.state

    def resolve(before: State, *park_tokens: ParkToken) -> State:
        found = awards.contests(before, dict.fromkeys(park for park, _ in park_tokens))
        return awards.award(before, [it for it in found if (it.park, it.token) in park_tokens])

    park_tokens = list(product(state.tokens, TOKENS))
    first = {contested: resolve(state, contested) for contested in park_tokens}
    alike = []
    for one, other in combinations(park_tokens, 2):
        at_once = resolve(state, one, other)
        alike.append(_same_tokens(resolve(first[one], other), at_once))
        alike.append(_same_tokens(resolve(first[other], one), at_once))
    return Claim(
        free, any_of(it.held for it in awards.contests(state, state.tokens)), all_of(alike)
    )


def _same_tokens(one: State, other: State) -> Bool:
    pairs = (zip(_places(one, token), _places(other, token), strict=True) for token in TOKENS)
    return all_of(a.eq(b) for of_a_type in pairs for a, b in of_a_type)


def _places(state: State, token: Token) -> list[Num]:
    """How many tokens of a type are in each place where they can be."""
    in_parks = (count([there[token]]) for there in state.tokens.values())
    return [*in_parks, *(mine[token] for mine in state.collected.values()), state.ties[token]]


def _copy_of_a_copy(free: FreePosition) -> Claim:
    state = free.state

    def is_copy(space: Space | None) -> Bool:
        cell = state.cell(space) if space else EMPTY
        return cell.filled & cell.face.kind[Kind.COPY]

    def faces_a_copy(space: Space) -> Bool:
        ring = state.board.ring[space]
        return is_copy(space) & state.cell(space).facing.such_that(lambda way: is_copy(ring[way]))

    def is_nothing(space: Space) -> Bool:
        return all_of(awards.worth_at(state, space).towards(token).eq(0) for token in TOKENS)

    land = state.board.spaces(Terrain.LAND)
    holds = all_of(faces_a_copy(space).implies(is_nothing(space)) for space in land)
    return Claim(free, any_of(map(faces_a_copy, land)), holds)


def _always_a_winner(free: FreePosition) -> Claim:
    won = ending.winners(free.state.collected)
    return Claim(free, TRUE, any_of(won.values()), at_the_end=True)


def _two_points_win(free: FreePosition) -> Claim:
    collected = free.state.collected
    won = list(ending.winners(collected).values())
    two = [count(taken.values()) >= 2 for taken in ending.points_taken(list(collected.values()))]
    holds = all_of(wins.eq(has_two) for wins, has_two in zip(won, two, strict=True))
    return Claim(free, any_of(two), holds, at_the_end=True)


def _actions_conserve(free: FreePosition) -> Claim:
    before, spaces = free.state, free.state.board.terrain
    turn = free_turn.with_any_actions(TurnTerms.begin(before), spaces).finish()
    return Claim(free, turn.legal, _conserved(before, turn.state), turn)


def _awards_conserve(free: FreePosition) -> Claim:
    state = free.state
    contests = awards.contests(state, state.tokens)
    some = any_of(contest.held for contest in contests)
    return Claim(free, some, _conserved(state, awards.award(state, contests)))


def _conserved(before: State, after: State) -> Bool:
    """Whether gains equal losses, which Z3 shows far sooner than that the totals are equal."""

    def balanced(token: Token) -> Bool:
        pairs = list(zip(_places(before, token), _places(after, token), strict=True))
        gains = total(as_unary(new.minus(old)) for old, new in pairs)
        losses = total(as_unary(old.minus(new)) for old, new in pairs)
        return (gains <= losses) & (losses <= gains)

    return all_of(map(balanced, TOKENS))
