"""Hibachi on the workbench: its chips, holdings and next question, for `static/hibachi/`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from random import SystemRandom
from typing import Any

import gyoji
from gyoji.workbench.asked import Asked, Json
from gyoji.workbench.desk import Changed, Desk, mark
from gyoji.workbench.hibachi.face_down import hidden_chip, reveal
from gyoji.workbench.moment import Moment
from puzzles.book.playable import Piece, as_json, icon
from puzzles.hibachi.pages.table import TableView, chip_piece, table_view
from rules.english import victory
from rules.errors import BadInput
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import CHIP_VALUES, MISS, OUT, RECIPE_CARDS, Chip, Edition
from rules.hibachi.engine import chilies
from rules.hibachi.engine.actions import BonusThrowing, Reserving
from rules.hibachi.engine.cooking import Cooking
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.log import Log
from rules.hibachi.engine.reset import Dealing, Showing
from rules.hibachi.engine.setup import COLOURS
from rules.hibachi.engine.throwing import Throwing, unthrown
from rules.hibachi.files.write import write_position
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import TABLE, Cook, DeclineThrow, Step
from rules.hibachi.views.picture.pieces import chili_figure
from rules.record import Record

Now = Moment[Position, Step]


@dataclass(frozen=True)
class TrayChip:
    name: str  # its value, or `?`
    piece: Piece
    left: bool = True


@dataclass(frozen=True)
class Question:
    """What the game waits for. It is answered by one of `steps`, or in the way that `kind` says."""

    kind: str  # `steps`, `throw`, `cards`, `reveal` or `over`
    text: str
    player: str = TABLE
    steps: Sequence[str] = ()
    chips: Sequence[TrayChip] = ()  # to throw, or to be found on turning one over
    verb: str = ""  # for `cards`: it is followed by `count` of them, with `joiner` between
    count: int = 0
    joiner: str = "+"
    other_ways: Sequence[str] = ()  # to cook, with more chilies than are needed
    costs: Mapping[str, str] = field(default_factory=dict)  # in chilies, by step


@dataclass(frozen=True)
class Scene:
    table: TableView
    chips: Mapping[str, Sequence[Piece]]
    trays: Sequence[Sequence[TrayChip]]  # by seat
    ingredients: Sequence[str]
    recipe_size: int
    now: Json  # the position that is shown, in the file's keys
    question: Question
    is_secret: bool  # the chips are drawn face down
    marks: Sequence[Json]


def _chips(position: Position, player: str, values: Sequence[int | None]) -> list[TrayChip]:
    left = (*unthrown(position, player), None)
    pieces = {value: chip_piece(position, Chip(player, value)) for value in values}
    return [TrayChip(str(value or "?"), piece, value in left) for value, piece in pieces.items()]


def _question(position: Position, winners: Sequence[str]) -> Question:
    if winners:
        return Question("over", f"The game is over: {victory(winners)}.")
    if hidden := hidden_chip(position):
        space, owner = hidden[0], hidden[1].owner
        text = f"Turn over {owner}'s chip on {space}. What is it?"
        return Question(
            "reveal", text, owner, chips=_chips(position, owner, unthrown(position, owner))
        )
    due = next_decision(position, Log())[1]
    assert due
    asking = Question("cards", f"{due.choice().text}.", due.player, count=RECIPE_CARDS)
    if isinstance(due, Throwing | BonusThrowing):
        steps = [str(DeclineThrow(due.player))] * isinstance(due, BonusThrowing)
        chips = _chips(position, due.player, [*due.values, None])
        return replace(asking, kind="throw", steps=steps, chips=chips)
    if isinstance(due, Dealing):
        text = f"Now {due.task()}."
        return replace(asking, text=text, verb="deals", count=due.draw.count, joiner=", ")
    if isinstance(due, Showing):
        return replace(asking, text=f"Now {due.task()}.", verb="shows")
    if isinstance(due, Reserving):
        return replace(asking, verb="reserves")
    asking = replace(asking, kind="steps", steps=due.summary())
    return _with_chilies(asking, due) if isinstance(due, Cooking) else asking


def _with_chilies(asking: Question, due: Cooking) -> Question:
    """The question, with what each way to cook costs."""
    cheapest = list(due.cookable())
    least = {(it.recipe, it.reserved): chilies.price(due.position, it) for it in cheapest}
    ways = [*cheapest, *(it for it in due.options() if isinstance(it, Cook))]
    prices = {way: chilies.price(due.position, way) for way in ways}
    return replace(
        asking,
        other_ways=[str(it) for it, n in prices.items() if n > least[it.recipe, it.reserved]],
        costs={str(it): chilies.in_words(n) for it, n in prices.items() if n},
    )


def _draw(moment: Now, asked: Asked) -> Changed:
    """Let chance pick the cards."""
    state = moment.state()
    if _question(state.position, state.winners).kind != "cards":
        raise BadInput("no cards are due to be drawn")
    step = state.random_action(SystemRandom())
    return Changed(moment.followed_by(step.player, step))


def _toss(moment: Now, asked: Asked) -> Changed:
    """Throw at a space, and let the model of `aim` say where the chip lands."""
    state, landing = moment.state(), asked.get("space", str)
    if landing not in (MISS, OUT):
        now = Record(moment.record.game, replace(state.position, hero=None))
        (aim,) = gyoji.aim(now, at=[landing], solve=False).aims.values()
        landing = SystemRandom().choices(list(aim.outcomes), list(aim.outcomes.values()))[0]
    step = f"throws {asked.get('value', str)} -> {landing}"
    return Changed(moment.followed_by(state.player or TABLE, step))


class HibachiDesk(Desk[Position, Step]):
    changes = {"reveal": reveal, "draw": _draw, "toss": _toss}  # noqa: RUF012

    def choices(self, box: HibachiBox) -> Json:
        editions = {Edition.PROTOTYPE: "Prototype", Edition.RETAIL: "Retail, with chilies"}
        own = box.components.edition
        emblems = [
            chip_piece(Position(COLOURS), Chip(COLOURS[0], 500)),
            icon(chili_figure(), "chili"),
        ]
        return {
            "title": "Hibachi",
            "names": COLOURS,
            "variant": "Edition",
            "variants": {own: editions[own], **editions},
            "small": {},
            "emblems": list(map(asdict, emblems)),
        }

    def blank(self, variant: str, for_puzzle: bool) -> Json:
        return {"edition": variant, "phase": Phase.THROWING if for_puzzle else Phase.ACTIONS}

    def deal_flags(self, variant: str, box: HibachiBox) -> Json:
        return {"edition": variant}

    def scene(self, moment: Now, setting_up: bool, secret: bool) -> Json:
        state = moment.state()
        position = moment.record.position if setting_up else state.position
        secret = secret and not setting_up and position.phase is Phase.THROWING
        opened = position.progress.space if position.progress and not setting_up else ""
        scene = Scene(
            table=table_view(position),
            chips={
                space: [chip_piece(position, Chip(c.owner, None) if secret else c) for c in chips]
                for space, chips in position.chips.items()
            },
            trays=[_chips(position, player, (*CHIP_VALUES, None)) for player in position.players],
            ingredients=position.components.ingredients,
            recipe_size=RECIPE_CARDS,
            now=write_position(position),
            question=_question(state.position, state.winners),
            is_secret=secret,
            marks=[mark(opened, "played")] if opened else [],
        )
        return as_json(scene)

    def step_marks(self, position: Position, actions: Sequence[str]) -> list[Json]:
        named = [(word, action) for action in actions for word in action.split()]
        return [
            mark(word, "move", step.partition(" ->")[0])
            for word, step in named
            if word in position.components.spaces
        ]

    def answer_marks(self, position: Position, answer: Json) -> list[Json]:
        chips: dict[str, list[Any]] = defaultdict(list)
        for chip, landings in answer.get("winning_landings", {}).items():
            for landing in landings:
                chips[landing].append(chip)
        return [mark(space, "safe", "wins: " + " ".join(each)) for space, each in chips.items()]


DESK = HibachiDesk()
