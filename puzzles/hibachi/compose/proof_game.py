"""A legal game from a fresh set-up to a composed scene."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from puzzles.hibachi.compose.earlier_rounds import Round, plan_rounds
from rules.hibachi.components import CHIP_VALUES, MARKET_DEAL, MENU_SIZE, MISS, OUT, THROWS, Recipe
from rules.hibachi.engine.throwing import thrown_by
from rules.hibachi.game import GAME
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Cook, Deal, Keep, Sell, Step, Stop, Throw
from rules.state import GameState

_Throws = Mapping[str, Sequence[Throw]]


@dataclass(frozen=True)
class History:
    start: Position
    play: tuple[Step, ...]
    end: Position  # the scene, with the decks and discards that this game leaves


def history_of(scene: Position, random: Random, whole_deck: bool) -> History | None:
    """With `whole_deck` the game ends with the scene's deck, and otherwise with any."""
    rounds = plan_rounds(scene, random, whole_deck)
    if rounds is None:
        return None
    deals = _deals(scene, rounds, random)
    start = _set_up(scene, rounds, deals[0], random)
    throws = [*(_throws(deeds, random) for deeds in rounds), _last_throws(scene, random)]
    state, number = GAME.start(start), -1
    while not state.over:
        position = state.position
        if position.phase is Phase.THROWING and (player := state.player):
            number += not position.chips
            to_come = throws[number][player][len(thrown_by(position, player)) :]
            if not to_come:
                break
            state.apply_step(to_come[0])
        elif position.phase is Phase.RESET:
            state.apply_step(Deal(tuple(sorted(deals[number + 1]))))
        else:
            state.apply_step(_planned(state, rounds[number]))
    return History(start, state.play, state.position)


def _planned(state: GameState[Position, Step], plans: Round) -> Step:
    """The step that a round's plans give, between its last throw and its reset."""
    position = state.position
    if position.phase is Phase.ACTIONS and position.progress:
        return Keep(position.progress.player, plans[position.progress.player].keeps)
    first: Step = state.legal_actions()[0]
    player, plan = first.player, plans[first.player]
    if isinstance(first, Sell):
        return replace(first, count=plan.sells.get(first.ingredient, 0))
    if isinstance(first, Cook):
        return Cook(player, plan.cooks) if plan.cooks in position.menu else Stop(player)
    return first  # open the first bowl, or buy


def _deals(scene: Position, rounds: list[Round], random: Random) -> list[list[str]]:
    """Cards are dealt in the order in which they are bought, and today's market comes last."""
    bought = [card for deeds in rounds for mine in deeds.values() for card in mine.buys]
    today = list(Counter(scene.market).elements())
    cards = bought + random.sample(today, len(today))
    size = MARKET_DEAL[len(scene.players)]
    return [cards[first : first + size] for first in range(0, len(cards), size)]


def _set_up(scene: Position, rounds: list[Round], market: list[str], random: Random) -> Position:
    players, size = scene.players, MENU_SIZE[len(scene.players)]
    drawn = list(_recipes_drawn(scene, rounds))
    rest = [recipe for recipe in scene.components.recipes if recipe not in drawn]
    start = Position(
        players,
        head_chef=players[(players.index(scene.head_chef) - len(rounds)) % len(players)],
        hero=scene.hero,
        menu=tuple(drawn[:size]),
        market=Counter(market),
        recipe_deck=(*drawn[size:], *random.sample(rest, len(rest))),
        aims=scene.aims,
    )
    return replace(start, deck=start.unseen_cards, shuffled=True)


def _recipes_drawn(scene: Position, rounds: list[Round]) -> Iterator[Recipe]:
    """Recipes join the menu in the order in which they are cooked."""
    cooked = [mine.cooks for deeds in rounds for mine in deeds.values() if mine.cooks]
    for_menu = iter([*cooked, *scene.menu])
    yield from (next(for_menu) for _ in scene.menu)
    for deeds in rounds:
        yield from (mine.reserves for mine in deeds.values() if mine.reserves)
        yield from (next(for_menu) for mine in deeds.values() if mine.cooks)


def _throws(deeds: Round, random: Random) -> _Throws:
    count = THROWS[len(deeds)]
    throws = {}
    for player, mine in deeds.items():
        others = [value for value in CHIP_VALUES if value not in mine.values]
        values = [*mine.values, *random.sample(others, count - len(mine.values))]
        spaces = [*mine.spaces, *random.choices((MISS, OUT), (3, 1), k=count - len(mine.spaces))]
        made = [Throw(player, value, space) for value, space in zip(values, spaces, strict=True)]
        throws[player] = random.sample(made, count)
    return throws


def _last_throws(scene: Position, random: Random) -> _Throws:
    lying = [(chip, space) for space, chips in scene.chips.items() for chip in chips]
    random.shuffle(lying)
    return {
        player: [
            Throw(player, chip.value, space, face_up=bool(chip.value) and player != scene.hero)
            for chip, space in lying
            if chip.owner == player
        ]
        for player in scene.players
    }
