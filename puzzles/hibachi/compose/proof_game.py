"""A legal game from a fresh set-up to a composed position."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from puzzles.hibachi.compose.earlier_rounds import History, Round, plan_rounds
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import CHIP_VALUES, MISS, OUT, THROWS, Recipe
from rules.hibachi.engine.throwing import thrown_by
from rules.hibachi.game import GAME
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Cook, Deal, Keep, Sell, Step, Stop, Throw
from rules.state import GameState

_Throws = Mapping[str, Sequence[Throw]]


@dataclass(frozen=True)
class ProofGame:
    start: Position
    play: tuple[Step, ...]
    end: Position  # the puzzle, with the decks, discards and unsold cards that this game leaves


def proof_game_for(puzzle: Position, random: Random, whole_deck: bool) -> ProofGame | None:
    """A game that leads to the puzzle, or None if no earlier rounds can be planned.

    With `whole_deck` the game ends with the puzzle's deck, and otherwise with any.
    """
    if (history := plan_rounds(puzzle, random, whole_deck)) is None:
        return None
    rounds, deals = history.rounds, _deals(puzzle, history, random)
    start = _set_up(puzzle, rounds, deals[0], random)
    throws = [*(_throws(puzzle, plans, random) for plans in rounds), _last_throws(puzzle, random)]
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
    return ProofGame(start, state.play, state.position)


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


def _deals(puzzle: Position, history: History, random: Random) -> list[list[str]]:
    """Each round's deal: the cards in the order in which they are bought, and then the market."""
    bought = [card for plans in history.rounds for plan in plans.values() for card in plan.buys]
    showing = [*Counter(puzzle.market).elements(), *history.unsold]
    cards = bought + random.sample(showing, len(showing))
    size = puzzle.components.market_deal(len(puzzle.players))
    return [cards[first : first + size] for first in range(0, len(cards), size)]


def _set_up(puzzle: Position, rounds: list[Round], market: list[str], random: Random) -> Position:
    players, size = puzzle.players, puzzle.components.menu_size(len(puzzle.players))
    drawn = list(_recipes_drawn(puzzle, rounds))
    rest = [recipe for recipe in puzzle.components.recipes if recipe not in drawn]
    start = Position(
        players,
        head_chef=players[(players.index(puzzle.head_chef) - len(rounds)) % len(players)],
        hero=puzzle.hero,
        menu=tuple(drawn[:size]),
        market=Counter(market),
        recipe_deck=(*drawn[size:], *random.sample(rest, len(rest))),
        aims=puzzle.aims,
        components=puzzle.components,
    )
    start = HibachiBox.of(puzzle).equip(start)
    return replace(start, deck=start.unseen_cards, shuffled=True)


def _recipes_drawn(puzzle: Position, rounds: list[Round]) -> Iterator[Recipe]:
    """The recipes in the deck's order. They join the menu in the order in which they are cooked."""
    cooked = [plan.cooks for plans in rounds for plan in plans.values() if plan.cooks]
    for_menu = iter([*cooked, *puzzle.menu])
    yield from (next(for_menu) for _ in puzzle.menu)
    for plans in rounds:
        yield from (plan.reserves for plan in plans.values() if plan.reserves)
        yield from (next(for_menu) for plan in plans.values() if plan.cooks)


def _throws(puzzle: Position, plans: Round, random: Random) -> _Throws:
    """Each player's throws in an earlier round: the planned ones, and wasted ones for the rest."""
    count = THROWS[len(plans)]
    odds = (0 if puzzle.is_retail else 3, 1)  # a further miss would earn a chili too many
    throws = {}
    for player, plan in plans.items():
        others = [value for value in CHIP_VALUES if value not in plan.values]
        values = [*plan.values, *random.sample(others, count - len(plan.values))]
        spaces = [*plan.spaces, *random.choices((MISS, OUT), odds, k=count - len(plan.spaces))]
        made = [Throw(player, value, space) for value, space in zip(values, spaces, strict=True)]
        throws[player] = random.sample(made, count)
    return throws


def _last_throws(puzzle: Position, random: Random) -> _Throws:
    """The throws that leave the puzzle's chips, in a random order."""
    lying = [(chip, space) for space, chips in puzzle.chips.items() for chip in chips]
    random.shuffle(lying)
    return {
        player: [
            Throw(player, chip.value, space, face_up=bool(chip.value) and player != puzzle.hero)
            for chip, space in lying
            if chip.owner == player
        ]
        for player in puzzle.players
    }
