"""When the game ends, and who wins it."""

from collections.abc import Mapping, Sequence

from rules.hanami.tiles import TOKENS, Token
from solver.hanami.smt import awards
from solver.hanami.smt.state import TIE_SPACES, State
from solver.smt.terms import TRUE, Bool, Num, all_of, any_of
from solver.smt.unary import choose, count, total

Collection = Mapping[Token, Num]


def ties_full(state: State) -> Bool:
    return total(state.ties.values(), TIE_SPACES) >= TIE_SPACES


def gone(state: State, token: Token) -> Bool:
    """Whether a type has run out, which it never does on a cut-out."""
    left = any_of([state.elsewhere[token], *(there[token] for there in state.tokens.values())])
    return ~left & ~state.partial


def end(state: State) -> Bool:
    """Whether the tie spaces are full or a type of token has run out."""
    return ties_full(state) | any_of(gone(state, token) for token in TOKENS)


def stalemate(state: State) -> Bool:
    """Whether every player has passed in a row."""
    return state.passes >= len(state.players)


def over(state: State) -> Bool:
    return end(state) | stalemate(state)


def plainly_over(state: State, in_parks: Collection, in_box: int) -> Bool:
    """Whether a position is finished before any turn.

    A type with no token in the parks counts as gone only if the file lists all the tokens.
    """
    places = (in_parks, state.ties, *state.collected.values())
    accounted_for = all_of(total(place[token] for place in places) >= in_box for token in TOKENS)
    return ties_full(state) | stalemate(state) | (end(state) & accounted_for)


def majority(counts: Sequence[Num]) -> list[Bool]:
    """Whether each seat takes the victory point for a type, from their tokens of that type."""
    return awards.leaders(counts)


def points_taken(collections: Sequence[Collection]) -> list[dict[Token, Bool]]:
    takers = {token: majority([mine[token] for mine in collections]) for token in TOKENS}
    return [{token: takers[token][seat] for token in TOKENS} for seat in range(len(collections))]


def standing(mine: Collection, taken: Mapping[Token, Bool]) -> tuple[Num, Num, Num]:
    """A player's points, their tokens of the types that they did not win, and all their tokens."""
    others = total(choose(taken[token], 0, mine[token]) for token in TOKENS)
    return count(taken.values()), others, total(mine.values())


def best(running: Sequence[Bool], figures: Sequence[Num]) -> list[Bool]:
    """Whether each seat is still running and has the highest figure of those who are."""
    return [
        stays
        & all_of(~rival | (mine >= theirs) for rival, theirs in zip(running, figures, strict=True))
        for stays, mine in zip(running, figures, strict=True)
    ]


def ranked_first(standings: Sequence[Sequence[Num]]) -> list[Bool]:
    """Whether each seat wins: all who are level after the last tie-break share the win."""
    running = [TRUE] * len(standings)
    for figures in zip(*standings, strict=True):
        running = best(running, figures)
    return running


def winners(collected: Mapping[str, Collection]) -> dict[str, Bool]:
    collections = list(collected.values())
    standings = list(map(standing, collections, points_taken(collections)))
    return dict(zip(collected, ranked_first(standings), strict=True))


def mover_wins(state: State) -> Bool:
    """Whether the game ends here, with the player to move as its only winner."""
    won = winners(state.collected)
    return over(state) & won.pop(state.mover) & ~any_of(won.values())
