"""Seeded random turns and games, for play-outs and for comparing the engines."""

from dataclasses import replace
from random import Random

from rules.hanami import steps
from rules.hanami.board import BUILT_IN, Direction, beside, built_in_board
from rules.hanami.engine import setup
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Options, Position
from rules.hanami.steps import Action, Turn
from rules.hanami.tiles import TOKENS, Kind, standard_tiles

_CHANCE_TO_GO_ON = 0.6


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


def random_game(players: int, random: Random, spoil: bool) -> tuple[Position, tuple[Turn, ...]]:
    start = _random_set_up(players, random)
    state = State(start)
    turns = []
    while not state.over:
        turns.append(_pointed_turn(state, random))
    if random.random() < 0.3:
        start = _partly_hidden(start, turns, random)
    if spoil:
        _spoil(start, turns, random)
    return start, tuple(turns)


def _random_set_up(players: int, random: Random) -> Position:
    board = built_in_board(random.choice(BUILT_IN), players)
    tile_set = standard_tiles().without_specials() if random.random() < 0.1 else standard_tiles()
    names = setup.COLOURS[:players]
    dealt = {name: setup.deal(tile_set, random) for name in names}
    abilities = setup.deal_abilities(names, random)
    if random.random() < 0.15:
        abilities = dict.fromkeys(names, Ability.TORII)
    position = setup.set_up(
        board, tile_set, setup.TokenDraft(board).finish(random), dealt, abilities
    )
    options = Options(
        random.choice(("re-aim", "keep-direction")), random.choice(("allowed", "forbidden"))
    )
    return replace(position, to_move=random.choice(names), options=options)


def _pointed_turn(state: State, random: Random) -> Turn:
    """A random turn. Abilities are saved at first and then sought, so that each gets used."""
    player = state.mover
    ability = state.abilities.get(player)
    if ability and random.random() < 0.15:
        uses = [action for action in state.legal_actions() if hasattr(action, "ability")]
        if uses:
            state.apply(first := random.choice(uses))
            return Turn(player, (first, *play_random_turn(state, random).actions))
    state.abilities.pop(player, None)
    turn = play_random_turn(state, random)
    if ability:
        state.abilities[player] = ability
    return turn


def _is_legal(state: State, turns: list[Turn]) -> bool:
    try:
        for turn in turns:
            state.play(turn)
    except IllegalAction:
        return False
    return True


def _partly_hidden(start: Position, turns: list[Turn], random: Random) -> Position:
    """The same game, with a player's pile or whole hand left out of the record."""
    player = random.choice(start.players)
    hidden = replace(start, piles={p: pile for p, pile in start.piles.items() if p != player})
    if random.random() < 0.5:
        hidden = replace(hidden, hands={p: hand for p, hand in start.hands.items() if p != player})
    # A pass can become illegal, since a hidden tile might have fitted.
    return hidden if _is_legal(State(hidden), turns) else start


def _spoil(start: Position, turns: list[Turn], random: Random) -> None:
    """Change one turn, or add one after the end, so that it is illegal."""
    index = random.randrange(len(turns) + 1)
    state = State(start)
    for turn in turns[:index]:
        state.play(turn)
    if index == len(turns):
        turns.append(replace(turns[-1], player=state.mover))
        return
    spoiled = turns[index]
    while _is_legal(state.copy(), [spoiled]):
        spoiled = _mutated(turns[index], state, random)
    turns[index] = spoiled


def _mutated(turn: Turn, state: State, random: Random) -> Turn:
    actions = list(turn.actions)
    where = random.randrange(len(actions))
    match random.choices(("player", "order", "pass", "insert", "replace"), (1, 2, 1, 8, 14))[0]:
        case "player":
            return replace(turn, player=random.choice(state.players))
        case "order":
            random.shuffle(actions)
        case "pass":
            actions[where:] = [steps.Pass()]
        case "insert":
            actions.insert(random.randrange(len(actions) + 1), _wild_action(state, random))
        case _:
            actions[where] = _wild_action(state, random)
    return replace(turn, actions=tuple(actions))


def _wild_action(state: State, random: Random) -> Action:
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
    uses: dict[Ability, Action] = {
        Ability.TAKOYAKI: steps.Takoyaki(give, take),
        Ability.TAIYAKI: steps.Taiyaki(tile, first),
        Ability.DANGO: steps.Dango(tile, first, drawing),
        Ability.GREEN_TEA: steps.GreenTea(first, second),
        Ability.BICYCLE: steps.Bicycle(second, random.choice([first, near])),
    }
    return uses[ability]
