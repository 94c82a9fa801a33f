"""Hanami's random player, and quick random turns for play-outs."""

from bisect import bisect
from dataclasses import replace
from random import Random
from typing import Any

from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.board import Direction, Space, beside
from rules.hanami.box import HanamiBox
from rules.hanami.engine import setup
from rules.hanami.engine.contest import contest, gaps, touching
from rules.hanami.engine.game_state import EndTurn
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Options, Placed, Position
from rules.hanami.steps import Action, Turn
from rules.hanami.tiles import TOKENS, Kind, Tile, Token
from rules.random_games import RandomPlayer
from rules.state import GameState

_CHANCE_TO_GO_ON = 0.6
_CHANCE_OF_AN_ABILITY = 0.15
_PLACEMENTS_COMPARED = (1, 1, 6, 24)


def play_random_turn(state: State, random: Random) -> Turn:
    """Play one legal turn on `state`, and return it."""
    player = state.mover
    actions: list[Action] = []
    while (not state.fresh or random.random() < _CHANCE_TO_GO_ON) and (
        choices := state.legal_actions()
    ):
        actions.append(random.choice(choices))
        state.apply(actions[-1])
    if not state.fresh:
        actions.append(steps.Pass())
    state.finish_turn()
    return Turn(player, tuple(actions))


class HanamiPlayer(RandomPlayer[Position, Turn]):
    def __init__(self, random: Random, box: HanamiBox) -> None:
        super().__init__(random)
        self.box = box
        self.shuns_ties = False

    def set_up(self, players: int) -> Position:
        random, box, tile_set = self.random, self.box, self.box.tile_set
        self.shuns_ties = self.seeks_rare and random.random() < 0.5
        board = random.choice(setup.playable_boards(box, players))
        if random.random() < 0.1:
            tile_set = tile_set.without_specials()
        names = setup.COLOURS[:players]
        dealt = {name: setup.deal(tile_set, random) for name in names}
        abilities = setup.deal_abilities(names, random)
        if random.random() < 0.15:
            abilities = dict.fromkeys(names, Ability.TORII)
        tokens = setup.TokenDraft(board, box.tokens_for(board)).finish(random)
        position = setup.set_up(board, tile_set, tokens, dealt, abilities)
        options = Options(
            random.choice(("re-aim", "keep-direction")), random.choice(("allowed", "forbidden"))
        )
        box = replace(box, tile_set=tile_set, options=box.with_house_rules(options))
        return box.equip(replace(position, to_move=random.choice(names)))

    def choose(self, state: GameState[Position, Turn]) -> Any:
        """An ability has its own odds in each turn, however many or few its uses are."""
        random, legal = self.random, state.legal_actions()
        has_ability = not state.pending and state.player in state.position.abilities
        wants_to = has_ability and random.random() < _CHANCE_OF_AN_ABILITY
        if wants_to and (uses := [action for action in legal if hasattr(action, "ability")]):
            return random.choice(uses)
        if isinstance(legal[-1], EndTurn) and random.random() >= _CHANCE_TO_GO_ON:
            return legal[-1]
        # Placements come first. Bisecting counts them without building each one.
        count = bisect(legal, False, key=lambda one: not isinstance(one, steps.Place | steps.Move))
        if self.seeks_rare and count:
            position, tries = state.position, random.choice(_PLACEMENTS_COMPARED)
            drawn = [legal[random.randrange(count)] for _ in range(tries)]
            return max(drawn, key=lambda action: _rarity(action, position, self.shuns_ties))
        return legal[random.randrange(count) if count else -1]

    def hide(self, start: Position) -> Position:
        """Sometimes a player's pile is left out, or their hand too."""
        if self.random.random() >= 0.3:
            return start
        player = self.random.choice(start.players)
        start = replace(start, piles={p: pile for p, pile in start.piles.items() if p != player})
        if self.random.random() >= 0.5:
            return start
        return replace(start, hands={p: hand for p, hand in start.hands.items() if p != player})

    def alter(self, step: Turn, position: Position) -> Turn:
        random, actions = self.random, list(step.actions)
        where, action = random.randrange(len(actions)), _near_miss(State(position), random)
        match random.choices(("player", "order", "pass", "insert", "swap"), (1, 2, 1, 8, 14))[0]:
            case "player":
                return replace(step, player=random.choice(position.players))
            case "order":
                random.shuffle(actions)
            case "pass":
                actions[where:] = [steps.Pass()]
            case "insert":
                actions.insert(random.randrange(len(actions) + 1), action)
            case _:
                actions[where] = action
        return replace(step, actions=tuple(actions))


def _rarity(action: steps.Place | steps.Move, position: Position, shuns_ties: bool) -> int:
    """A score that is high for crowding a park, closing several, or facing a copy or a cover."""
    board, tiles = position.board, position.tiles
    space = action.space if isinstance(action, steps.Place) else action.target
    parks = [near for near in board.neighbours[space] if position.tokens.get(near)]
    crowd = max((sum(at in tiles for at in board.neighbours[park]) for park in parks), default=-1)
    closed = [park for park in parks if gaps(board, tiles, park) == [space]]
    score = crowd + (4 * len(closed) if len(closed) > 1 else -2 * len(closed))  # one can wait
    if shuns_ties and closed and isinstance(action, steps.Place):
        # Most games would soon end on four ties, with full piles and few tokens to score.
        after = {**tiles, space: Placed(position.to_move, action.tile)}
        score -= 12 * sum(
            contest(park, token, touching(board, after, park), position.players).winner is None
            for park in closed
            for token in position.tokens[park]
        )
    if parks and isinstance(action.facing, str) and (faced := tiles.get(action.facing)):
        score += 8 if faced.tile.kind in (Kind.COPY, Kind.COVER) else 2
    return score


def _near_miss(state: State, random: Random) -> Action:
    """A well-formed action that is often nearly legal."""
    board = state.board
    own = [space for space, placed in state.tiles.items() if placed.owner == state.mover]
    pools = [own, list(state.tiles), state.empty_land(), board.water, list(board.layout.spaces)]
    first, second = (random.choice(random.choice([p for p in pools if p])) for _ in range(2))
    held = [tile for tile in state.hands.get(state.mover, ()) if tile]
    tile = random.choice(held if held and random.random() < 0.85 else state.start.tile_set.tiles)
    near = random.choice(board.neighbours.get(second) or [first])
    facing = random.choice([None, first, near, near, random.choice(list(Direction))])
    if isinstance(facing, Direction):
        facing = beside(second, facing) or facing
    drawing = random.choice(state.start.tile_set.tiles) if tile.kind is Kind.DRAW else None
    if random.random() < 0.6:
        if tile.kind is Kind.MOVE:
            return steps.Move(first, second, random.choice([None, None, facing]))
        return steps.Place(tile, second, facing if tile.kind is Kind.COPY else None, drawing)
    parks = [*random.choices(list(board.parks), k=4), first]
    give, take = random.choices(TOKENS, k=2)
    match ability := state.abilities.get(state.mover) or random.choice(list(Ability)):
        case Ability.TORII | Ability.FRUIT_SANDWICH:
            return steps.SwapTokens(ability, give, random.choice(parks), take, random.choice(parks))
        case Ability.AKKOROKAMUI | Ability.RAINY_DAY:
            return steps.TurnDown(ability, first)
    slide = steps.Bicycle(second, random.choice([first, near]))
    if ability in (Ability.BICYCLE, Ability.DANGO):
        return slide if ability is Ability.BICYCLE else steps.Dango(tile, first, drawing)
    return CARDS[ability].use({Tile: [tile], Space: [first, second], Token: [give, take]})
