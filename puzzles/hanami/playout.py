"""Playing a game towards its end with a sensible bot."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from math import dist
from random import Random

from puzzles.hanami.draft import Draft, tile_of
from rules.hanami import steps
from rules.hanami.board import Board, Space, coordinates
from rules.hanami.engine import choices, contest, setup
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import HAND_SIZE, Ability, Position
from rules.hanami.steps import Action, Turn
from rules.hanami.tiles import TYPED, Kind, Tile, standard_tiles

_TURNS_WEIGHED = 3
_MOST_TURNS_TRIED = 20
_ENDINGS_AN_OPENING = 2
_CHANCE_OF_A_FAST_TILE = 0.55
_CHANCE_OF_THE_ABILITY = 0.2


@dataclass(frozen=True)
class Script:
    """How a play-out is steered."""

    board: Board
    hero: str
    abilities: Mapping[str, Ability]
    hero_keeps_ability: bool
    held_back: tuple[Tile, ...]  # the hero never plays these
    ties: int  # how many tied tokens the bots put up with


def endings(script: Script, most_parks: int, random: Random) -> Iterator[Draft]:
    """Each turn of the hero's at which at most `most_parks` parks hold tokens."""
    board, hero = script.board, script.hero
    players = setup.COLOURS[: board.players]
    tiles = dict.fromkeys(players, standard_tiles().tiles)
    start = Position(
        board,
        players,
        random.choice(players),
        tokens=setup.TokenDraft(board).finish(random),
        hands=tiles,
        piles=dict.fromkeys(players, ()),
        abilities=script.abilities,
    )
    bot = _Bot(script, random)
    stem = list(
        takewhile(lambda at: len(at[0].tokens) > most_parks + 3, bot.play(State(start), ()))
    )
    # The opening is the costly part, so several endings grow from one.
    for _ in range(_ENDINGS_AN_OPENING):
        for state, play in bot.play(*stem[-1]):
            if state.mover == hero and len(state.tokens) <= most_parks:
                yield Draft(start, play, state.position())


class _Bot:
    """Takes the best of a few plausible turns, and never ends the game."""

    def __init__(self, script: Script, random: Random) -> None:
        self.script, self.random = script, random
        board = script.board
        # Play drifts away from one corner, so that the last parks tend to lie together.
        last = coordinates(random.choice(list(board.parks)))
        self.remoteness = {space: min(dist(coordinates(space), last), 8) for space in board.terrain}
        self.parks_by = {
            space: [near for near in board.neighbours[space] if near in board.parks]
            for space in board.terrain
        }

    def play(
        self, state: State, play: tuple[Turn, ...]
    ) -> Iterator[tuple[State, tuple[Turn, ...]]]:
        while len(state.hands[self.script.hero]) >= HAND_SIZE:
            yield state, play
            if (chosen := self._choose(state)) is None:
                return
            state, play = chosen[0], (*play, chosen[1])

    def _choose(self, state: State) -> tuple[State, Turn] | None:
        tiles = list(filter(None, state.hands[state.mover]))
        if state.mover == self.script.hero:
            for tile in self.script.held_back:
                tiles.remove(tile)
        normal = [tile for tile in tiles if not tile.fast]
        if state.mover == self.script.hero and len(state.tiles) > 2 * len(state.players):
            # Left in the last hand unplanned, these would open too many ways to win.
            normal += 3 * [tile for tile in normal if tile.kind not in TYPED]
        fast = [tile for tile in tiles if tile.fast]
        land = state.empty_land()
        if not land or not tiles:
            return None
        best: tuple[float, State, list[Action]] | None = None
        uses_ability = self._wants_ability(state)
        with_fast = not normal or self.random.random() < _CHANCE_OF_A_FAST_TILE
        for attempt in range(_MOST_TURNS_TRIED):
            if best and attempt >= _TURNS_WEIGHED:
                break
            picked = [self.random.choice(group) for group in (normal, fast * with_fast) if group]
            trial = state.copy()
            try:
                actions = self._ability_use(trial) if uses_ability else []
                actions += [self._place(trial, tile, land) for tile in picked]
                worth = self._worth(state, trial)
            except IllegalAction:
                continue
            fits = not trial.over and len(trial.ties) <= self.script.ties
            if fits and (best is None or worth > best[0]):
                best = worth, trial, actions
        return (best[1], Turn(state.mover, tuple(best[2]))) if best else None

    def _wants_ability(self, state: State) -> bool:
        if state.mover not in state.abilities or len(state.tiles) < 3 * len(state.players):
            return False
        if state.mover == self.script.hero:
            return not self.script.hero_keeps_ability
        return self.random.random() < _CHANCE_OF_THE_ABILITY / len(state.players)

    def _ability_use(self, trial: State) -> list[Action]:
        uses = choices.Choices()
        choices.add_ability_uses(uses, trial)
        use = self.random.choice(uses) if uses else None
        if use is None or self._is_pointless(trial, use):
            return []
        trial.apply(use)
        return [use]

    def _is_pointless(self, trial: State, use: Action) -> bool:
        if isinstance(use, steps.SwapTokens):
            return use.first == use.second
        if isinstance(use, steps.TurnDown):
            return trial.tiles[use.space].owner == trial.mover
        return trial.mover == self.script.hero and tile_of(use) in self.script.held_back

    def _place(self, trial: State, tile: Tile, land: list[Space]) -> Action:
        random, board = self.random, trial.board
        space = max(random.choices(land, k=2), key=self.remoteness.__getitem__)
        action: Action = steps.Place(tile, space)
        if tile.kind is Kind.BOAT:
            beside = board.neighbours[random.choice(list(trial.tokens))]
            action = steps.Place(tile, random.choice([s for s in beside if s not in land] or land))
        elif tile.kind is Kind.COPY:
            faced = max(board.neighbours[space], key=lambda near: _printed(trial, near))
            action = steps.Place(tile, space, faced)
        elif tile.kind in (Kind.COVER, Kind.MOVE):
            own = [at for at, placed in trial.tiles.items() if placed.owner == trial.mover]
            source = random.choice(own or land)
            moving = tile.kind is Kind.MOVE
            action = steps.Move(source, space) if moving else steps.Place(tile, source)
        trial.apply(action)
        return action

    def _worth(self, before: State, trial: State) -> float:
        """Finishes the turn. Strength where it counts is good, and tokens taken are better."""
        mover = before.mover
        worth = 0.0
        for space, placed in trial.tiles.items():
            if before.tiles.get(space) is placed:
                continue
            tokens = [
                token for park in self.parks_by[space] for token in trial.tokens.get(park, ())
            ]
            useful = sum(bool(contest.own_strength(placed, token)) for token in tokens)
            worth += min(useful, 2) if useful else -bool(placed.tile.strength)
        taken = {player: sum(counts.values()) for player, counts in before.collected.items()}
        for result in trial.finish_turn():
            if result.winner is None:
                worth += 2 if self.script.ties > 2 else -1
            else:
                # Helping whoever is behind keeps the game close enough for a puzzle.
                lead = taken[result.winner] - sum(taken.values()) / len(taken)
                worth += (1.5 if result.winner == mover else 0) - 1.5 * lead
        return worth


def _printed(state: State, space: Space) -> int:
    return state.tiles[space].tile.strength if space in state.tiles else 0
