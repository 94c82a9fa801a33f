"""What a unique position needs to be worth a reader's time, and when two are too alike."""

from dataclasses import replace

from puzzles.hanami.grade.greedy import greedy_turns
from puzzles.hanami.grade.symmetry import local_key
from puzzles.hanami.grade.temptation import has_wrong_ending, tempting_turns
from puzzles.puzzle import Difficulty, Puzzle
from puzzles.recipe import Recipe
from rules.hanami.engine import contest
from rules.hanami.model import Position
from rules.hanami.tiles import TOKENS, Kind
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.played_turn import turns_of
from solver.hanami.search import solutions

MOST_PARKS = {Difficulty.EASY: 4, Difficulty.MEDIUM: 4, Difficulty.HARD: 7, Difficulty.EXPERT: 7}
_LEAST_SHARE_OF_USEFUL_TILES = 0.7


def gate(puzzle: Puzzle[Solution], recipe: Recipe) -> str | None:
    """Why a puzzle is rejected, or None if it passes."""
    position = puzzle.record.position
    if recipe.decoys and every_draw_wins_otherwise(position, puzzle.solution):
        return "every tile that can be drawn gives another win"
    lack = try_lack(position, puzzle.solution, recipe.decoys)
    return lack or position_fault(position, puzzle.difficulty)


def every_draw_wins_otherwise(position: Position, solution: Solution) -> bool:
    """Whether each tile of the pile, once drawn, would allow a win that is not the solution.

    Where one fixed turn wins, waiting for the draw counts as no plan. A reader would still take
    it for a second answer.
    """
    hero = position.to_move
    pile = position.piles.get(hero, ())
    can_draw = pile and any(tile and tile.kind is Kind.DRAW for tile in position.hands[hero])
    if solution.is_plan or not can_draw:
        return False
    known = (replace(position, piles={**position.piles, hero: (tile,)}) for tile in set(pile))
    return all(any(found != solution for found in solutions(each)) for each in known)


def try_lack(position: Position, solution: Solution, must_end: bool) -> str | None:
    """Why no turn is tempting enough. With `must_end`, one has to end the game and lose."""
    if must_end:
        return None if has_wrong_ending(position, solution) else "no wrong turn ends the game"
    return None if any(tempting_turns(position, solution, Budget())) else "no tempting move fails"


def position_fault(position: Position, difficulty: Difficulty) -> str | None:
    if len(position.tokens) > MOST_PARKS[difficulty]:
        return "too many parks hold tokens"
    if not _looks_played(position):
        return "the position does not look played"
    if difficulty is not Difficulty.EASY and any(turn.wins for turn in greedy_turns(position)):
        return "the obvious move wins"
    return None


def _looks_played(position: Position) -> bool:
    """Whether no player is far behind, and most tiles by the live parks count there."""
    taken = [sum(position.count(name, token) for token in TOKENS) for name in position.players]
    useful: dict[str, bool] = {}
    for park, tokens in position.tokens.items():
        for tile in contest.touching(position.board, position.tiles, park):
            counts = any(contest.strength(tile.placed, tile.faced, token) for token in tokens)
            # A tile may have been placed for another park, which has since been resolved.
            beside_others = (
                len(set(position.board.neighbours[tile.space]) & set(position.board.parks)) > 1
            )
            useful[tile.space] = counts or beside_others
    lively = sum(useful.values()) >= _LEAST_SHARE_OF_USEFUL_TILES * len(useful)
    return lively and 2 * min(taken) >= max(taken) - 1


def fingerprints(puzzle: Puzzle[Solution], recipe: Recipe) -> list[str]:
    """Keys that near-copies share: the same idea at the same parks, or among the same tiles.

    In a `varied` run, the same local position is a near-copy too, whatever the idea.
    """
    position = puzzle.record.position
    turn = turns_of(position, puzzle.solution)[0]
    idea = f"{puzzle.themes} {sorted(str(action).split()[0] for action in turn.actions)}"
    surroundings = sorted(
        sorted(
            (
                tile.placed.owner == turn.hero,
                contest.strength(tile.placed, tile.faced, result.token),
            )
            for tile in result.touching
        )
        for result in turn.contests
    )
    keys = [f"{idea} {position.board.layout.name} {turn.parks}", f"{idea} {surroundings}"]
    if recipe.varied:
        keys += [local_key(position, parks) for parks in (turn.parks, position.tokens) if parks]
    return keys
