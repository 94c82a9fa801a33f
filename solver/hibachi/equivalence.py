"""Proofs that the engines are equal on an action space, a bowl and cooking."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product
from typing import Any

from rules.hibachi.components import CHIP_VALUES, HEAD_CHEF, Chip
from rules.hibachi.engine import arithmetic, bowls, cooking
from rules.hibachi.engine.chips import leader_on
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.setup import COLOURS
from rules.hibachi.game import GAME
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.steps import Buy, Cook, Decline, Step
from rules.record import Record
from solver.budget import Budget
from solver.hibachi.smt import stages as encoded
from solver.proof import Proof
from solver.stage_proofs import Row, StageCheck, exhaustive

Values = tuple[int, ...]  # one player's chips, highest first
Example = Record[Position, Step]

_BOWL = "meat"
RECIPES = (("egg", "meat", "rice"), ("egg", "meat", "rice"), ("egg", "egg", "rice"))
ON_MENU, _NOT_IN_PLAY = -1, -2


def proofs(full: bool) -> list[Proof]:
    most, few = (6, 3) if full else (2, 2)
    top = {3: 2100, 4: 1500} if full else {3: 1000, 4: 500}
    return [
        exhaustive(
            "hibachi.equal-action-winner",
            "The engines give an action space to the same player, at the same total.",
            f"2 players with any chips; 3 with any totals to {top[3]:,}; 4 with any totals to "
            f"{top[4]:,}; any head chef",
            StageCheck(_action_winner, encoded.action_winner, _action_example),
            partial(_chip_rows, 2, _chip_sets(6)),
            *(partial(_chip_rows, players, _one_set_a_total(top[players])) for players in top),
        ),
        exhaustive(
            "hibachi.equal-bowl-offer",
            "The engines make one offer in a bowl to the same player at the same price, and leave "
            "the same chips, cards and money.",
            f"2 players with up to {most} chips each; 3 or 4 with at most one chip each, of the "
            f"lowest {few}; any head chef; bought, declined, or 100 short",
            StageCheck(_one_offer, encoded.bowl_offer, _offer_example),
            partial(_offer_rows, 2, _chip_sets(most)),
            *(partial(_offer_rows, players, _chip_sets(1, few)) for players in (3, 4)),
        ),
        exhaustive(
            "hibachi.equal-bowl-purchases",
            "The engines make the same offers and sales through a whole bowl.",
            f"2 players with any of their lowest {few + 1} chips; 3 with any of their lowest "
            f"{few}; any head chef; 1 or 3 cards; 300 or 900 yen; one player buying or declining",
            StageCheck(_whole_bowl, encoded.bowl_purchases, _bowl_example),
            partial(_bowl_rows, 2, _chip_sets(6, few + 1)),
            partial(_bowl_rows, 3, _chip_sets(6, few)),
        ),
        exhaustive(
            "hibachi.equal-cooking",
            "The engines allow the same recipes, from the menu or reserved, at the same cost.",
            f"{4 if full else 2} players; 3 recipe cards, two alike, each on the menu, reserved by "
            f"anyone or not in play; up to {few} eggs, a meat and a rice in hand; the menu used "
            "or not",
            StageCheck(_cooked, partial(encoded.cooking_step, RECIPES), cook_example),
            partial(cook_rows, 4 if full else 2, few),
        ),
    ]


def _chip_sets(most: int, lowest: int = len(CHIP_VALUES)) -> list[Values]:
    values = CHIP_VALUES[:lowest][::-1]
    return [chips for size in range(most + 1) for chips in combinations(values, size)]


def _one_set_a_total(top: int) -> list[Values]:
    return list({sum(chips): chips for chips in _chip_sets(6)[::-1] if sum(chips) <= top}.values())


def _chip_rows(players: int, sets: Sequence[Values]) -> Iterator[Row]:
    """Every row of the head chef's seat and each seat's chips, with at least one chip."""
    boards = (board for board in product(sets, repeat=players) if any(board))
    return ((chef, board) for board in boards for chef in range(players))


def _position(chef: int, board: Sequence[Values], space: str, **fields: Any) -> Position:
    players = COLOURS[: len(board)]
    chips = tuple(Chip(players[seat], v) for seat, values in enumerate(board) for v in values)
    return Position(players, players[chef], chips={space: chips}, **fields)


def _action_example(row: Row) -> Example:
    return Record(GAME, _position(row[0], row[1], HEAD_CHEF, phase=Phase.ACTIONS))


def _action_winner(row: Row) -> Row:
    winner, total = leader_on(_action_example(row).position, HEAD_CHEF)
    return COLOURS.index(winner), total


def _offer_rows(players: int, sets: Sequence[Values]) -> Iterator[Row]:
    for chef, board in _chip_rows(players, sets):
        for short, wants in ((0, True), (0, False), (100, True)):
            money = tuple(max(0, sum(chips) - short) for chips in board)
            yield chef, board, 1, money, wants


def _in_bowl(row: Row) -> Position:
    chef, board, stock, money, _ = row
    return _position(
        chef,
        board,
        _BOWL,
        phase=Phase.BOWLS,
        progress=Progress(Stage.PURCHASE, _BOWL),
        market={_BOWL: stock},
        money=dict(zip(COLOURS, money, strict=False)),
    )


def _answered(
    position: Position, wants: Sequence[bool]
) -> Iterator[tuple[Buy | Decline, Position]]:
    """Each offer's answer and the position after it. Those who want a card buy it if they can."""
    while isinstance(offer := bowls.advance(position, Log()), bowls.Offer):
        options = list(offer.options())
        step = options[0] if wants[COLOURS.index(offer.player)] else options[-1]
        position = offer.take(step, Log())
        yield step, position


def _figures(step: Buy | Decline) -> Row:
    return COLOURS.index(step.player), step.price, isinstance(step, Buy)


def _offer_example(row: Row) -> Example:
    # The later answers are written too: two forced declines differ only in their order.
    return _bowl_example((*row[:-1], [row[-1]] * len(COLOURS)))


def _one_offer(row: Row) -> Row:
    step, after = next(_answered(_in_bowl(row), [row[-1]] * len(COLOURS)))
    board = tuple(arithmetic.values_of(player, after.chips_on(_BOWL)) for player in after.players)
    return *_figures(step), board, after.market.get(_BOWL, 0), tuple(after.money.values())


def _bowl_rows(players: int, sets: Sequence[Values]) -> Iterator[Row]:
    for (chef, board), stock, money, first_wants in product(
        _chip_rows(players, sets), (1, 3), (300, 900), (True, False)
    ):
        yield chef, board, stock, (money,) * players, (first_wants, *[True] * (players - 1))


def _bowl_example(row: Row) -> Example:
    return Record(GAME, _in_bowl(row), tuple(step for step, _ in _answered(_in_bowl(row), row[-1])))


def _whole_bowl(row: Row) -> Row:
    answers = list(_answered(_in_bowl(row), row[-1]))
    return tuple(_figures(step) for step, _ in answers), tuple(answers[-1][1].money.values())


def cook_rows(players: int, eggs: int) -> Iterator[Row]:
    counts = product(range(eggs + 1), (0, 1), (0, 1))
    hands = [("egg",) * egg + ("meat",) * meat + ("rice",) * rice for egg, meat, rice in counts]
    places = product(range(_NOT_IN_PLAY, players), repeat=len(RECIPES))
    seats, either = range(players), (False, True)
    return product(seats, either, places, hands, dict.fromkeys(RECIPES), either)


def cook_example(row: Row) -> Record[Position, Any]:
    seat, used_menu, places, hand, recipe, says_reserved = row
    players, cook = COLOURS[: max(1, seat, *places) + 1], COLOURS[seat]

    def lying(place: int) -> Row:
        return tuple(card for card, at in zip(RECIPES, places, strict=True) if at == place)

    position = Position(
        players,
        phase=Phase.COOKING,
        progress=Progress(Stage.COOK, player=cook, used_menu=used_menu),
        hands={cook: hand},
        menu=lying(ON_MENU),
        reserved={player: lying(index) for index, player in enumerate(players)},
    )
    return Record(GAME, position, (Cook(cook, recipe, says_reserved),))


def _cooked(row: Row) -> Row | None:
    record = cook_example(row)
    return result_of(record.play[0], record.position, used_menu=row[1])


def result_of(step: Cook, position: Position, used_menu: bool) -> Row | None:
    """Whether a reserved recipe is cooked, and the hand and any chilies left; None if illegal."""
    turn, log = cooking.Cooking(position, step.player, used_menu), Log()
    if turn.refusal(step):
        return None
    after = turn.take(step, log)
    chilies = [after.chilies[step.player]] * position.is_retail
    return bool(log.awards[-1].amount), after.hands[step.player], *chilies


def differing_cook(position: Position, budget: Budget) -> Cook | None:
    """A first `cooks` step of some player on which the engines differ, or None."""
    players = position.players
    cards = [(recipe, ON_MENU) for recipe in position.menu]
    cards += [(r, seat) for seat, player in enumerate(players) for r in position.reserved[player]]
    if not cards:
        return None
    recipes, places = zip(*cards, strict=True)

    def paying(name: str) -> Row:
        rate = position.components.chilies_per_card
        return (position.chilies[name], rate, ()) if position.is_retail else ()

    steps = {
        (seat, False, places, position.hands[name], recipe, said, *paying(name)): Cook(
            name, recipe, said
        )
        for (seat, name), recipe, said in product(enumerate(players), recipes, (False, True))
    }
    table = {row: result_of(step, position, used_menu=False) for row, step in steps.items()}
    differing = encoded.cooking_step(recipes, table, budget)
    return None if differing is None else steps[differing]
