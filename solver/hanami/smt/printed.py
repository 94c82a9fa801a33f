"""Every figure that a ruling may print, as statements for the cross-check."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from rules.hanami.board import Space
from rules.hanami.model import Placed
from rules.hanami.notation import describe
from rules.hanami.steps import Turn
from rules.hanami.tiles import TOKENS, Kind
from solver.hanami.smt import awards, ending
from solver.hanami.smt.actions import ActionTerms
from solver.hanami.smt.encoding import cell_terms, read_cell
from solver.hanami.smt.geometry import Area
from solver.hanami.smt.state import State
from solver.smt.figures import Decoded, Statement, the_one, those
from solver.smt.terms import TRUE, any_of
from solver.smt.unary import count


def of_turn(turn: Turn, actions: Sequence[ActionTerms]) -> Iterator[Statement]:
    yield Statement("turn-order", {"player": turn.player, "actions": list(map(str, turn.actions))})
    for action in actions:
        for space in action.first.flags if action.tile.flags else ():
            figures = {"space": space, "strength": action.face.strength}
            yield Statement("cover", figures, action.face.kind[Kind.COVER])


def of_park(state: State, park: Space) -> Statement:
    land = state.board.adjacent_land(park)
    empty = those((~state.cell(space).filled for space in land), land)
    return Statement("surrounded", {"park": park, "empty": empty})


def of_contests(state: State, contests: Sequence[awards.Contest]) -> Iterator[Statement]:
    board, placed = state.board, cache(partial(_placed, state))
    for contest in contests:
        adds = {space: worth.towards(contest.token) for space, worth in contest.worths.items()}
        faced = [board.ring[space][way] for space in adds for way in state.cell(space).facing.flags]
        cells = {space: placed(space) for space in (*adds, *faced) if space}
        sums = contest.strengths
        figures = {
            "park": contest.park,
            "token": contest.token,
            "winner": the_one(contest.strongest.values(), contest.strongest),
            "strengths": sums,
            "leaders": those(ending.best([TRUE] * len(sums), list(sums.values())), sums),
            "runner_up": Decoded(sums, lambda found: sorted(found.values())[-2]),
            "tiles": Decoded((cells, adds), lambda found: list(_tiles(board, *found))),
        }
        won = any_of(contest.strongest.values())
        yield Statement("strength", figures, contest.held & won)
        yield Statement("tie", figures, contest.held & ~won)


def of_end(state: State) -> Iterator[Statement]:
    yield Statement("end", {"cause": "ties-full"}, ending.ties_full(state))
    for token in TOKENS:
        yield Statement("end", {"cause": "type-gone", "token": token}, ending.gone(state, token))
    yield Statement("stalemate", {"cause": "all-passed"}, ending.stalemate(state))


def of_score(state: State) -> Iterator[Statement]:
    players, collections = state.players, list(state.collected.values())
    points = ending.points_taken(collections)
    for token in TOKENS:
        counts = {player: mine[token] for player, mine in state.collected.items()}
        taker = the_one((taken[token] for taken in points), players)
        yield Statement("majority", {"token": token, "counts": counts, "to": taker})
    rounds = zip(*map(ending.standing, collections, points), strict=True)
    running = [TRUE] * len(players)
    for rule, figures in zip(("majority", "other-tokens", "all-tokens"), rounds, strict=True):
        shown = those(running, zip(players, figures, strict=True), dict)
        level, running = count(running) > 1, ending.best(running, figures)
        yield Statement(rule, {"counts": shown, "leaders": those(running, players)}, level)
    yield Statement("shared", {"leaders": those(running, players)}, count(running) > 1)


def _placed(state: State, space: Space) -> Decoded:
    cell = state.cell(space)
    terms = cell_terms(cell)
    return Decoded(terms, lambda found: read_cell(cell, dict(zip(terms, found, strict=True))))


def _tiles(
    board: Area, cells: Mapping[Space, Placed | None], adds: Mapping[Space, int]
) -> Iterator[dict[str, Any]]:
    for space, strength in adds.items():
        if placed := cells[space]:
            tile: dict[str, Any] = {"space": space, "owner": placed.owner, "tile": describe(placed)}
            if placed.facing is not None:
                faces = board.ring[space][placed.facing]
                faced = cells[faces] if faces else None
                tile |= {"faces": faces, "copies": faced and f"{faced.owner} {describe(faced)}"}
            yield tile | {"strength": strength}
