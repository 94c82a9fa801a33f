"""Hanami on the workbench: its board, strengths and turns, for `static/hanami/`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, cast

from gyoji.workbench.asked import Asked, Json
from gyoji.workbench.desk import Changed, Desk, mark
from gyoji.workbench.hanami.awards import award_marks, awards_at
from gyoji.workbench.hanami.trays import Offer, Stock, offers, tile_tray, token_tray
from gyoji.workbench.moment import Moment
from gyoji.workbench.texts import edited
from puzzles.book.playable import as_json
from puzzles.hanami.pages.board import BoardView, board_view, tile_piece, token_piece
from rules.drawing.svg import at
from rules.english import victory
from rules.errors import BadInput, IllegalAction
from rules.hanami.abilities import CARDS
from rules.hanami.board import coordinates
from rules.hanami.box import HanamiBox
from rules.hanami.engine.contest import contest, gaps, touching
from rules.hanami.engine.game_state import EndTurn, HanamiState
from rules.hanami.engine.setup import COLOURS
from rules.hanami.model import Placed, Position
from rules.hanami.notation import direction_of, read_action
from rules.hanami.steps import Pass, Place, Turn, spaces_of
from rules.hanami.tiles import TOKENS
from rules.hanami.views.picture.board import PIECE_DROP
from rules.hanami.views.picture.sheet import whole_sheet
from rules.reading.words import one_of

_ONE_PARK = "one-park"
_ONE_PARK_MAP = "- . . . -\n. . . . .\n. . 3 . .\n. . . . .\n- - . - -\n"
_TERRAINS = {"land": ".", "water": "~", "park": "3"}

Now = Moment[Position, Turn]


@dataclass(frozen=True)
class Scene:
    board: BoardView
    lying: Mapping[str, str]  # the name of the tile on each space
    strengths: Sequence[Json]
    tiles: Sequence[Sequence[Stock]]  # by seat
    tokens: Sequence[Stock]
    abilities: Mapping[str, str]  # what each does
    terrains: Sequence[str]  # that can be drawn, on a map of the file's own
    offers: Sequence[Offer]
    hand_is_listed: bool
    result: str  # once the game is over
    marks: Sequence[Json]
    awards: Sequence[str]
    taken: Sequence[Sequence[int]]  # once those awards are made


def _with_pending(moment: Now) -> HanamiState:
    state = cast(HanamiState, moment.state())
    for typed in moment.pending:
        try:
            state.apply(read_action(typed, state.position))
        except IllegalAction as illegal:
            raise BadInput(str(illegal)) from None
    return state


def _strengths(position: Position) -> Iterator[Json]:
    board, tiles = position.board, position.tiles
    for park, tokens in position.tokens.items():
        around = touching(board, tiles, park)
        for token in tokens if around else ():
            totals = list(contest(park, token, around, position.players).totals.values())
            yield {"park": park, "token": token, "totals": totals, "gaps": gaps(board, tiles, park)}


def _taken(position: Position) -> list[list[int]]:
    """The tokens of each player, and last those on the tie spaces."""
    held = [[position.count(player, token) for token in TOKENS] for player in position.players]
    return [*held, [position.ties.count(token) for token in TOKENS]]


def _ruled_marks(moment: Now, state: HanamiState) -> Iterator[Json]:
    """The last turn's spaces and awards, and the spaces of an illegal turn that comes next."""
    play, step = moment.record.play, moment.step
    for action in state.pending or (play[step - 1].actions if step else ()):
        yield from (mark(space, "played") for space in spaces_of(action))
    if moment.ruling.illegal and step == moment.legal_steps:
        yield from (mark(to, "bad", "✕") for it in play[step].actions for to in spaces_of(it))
    yield from award_marks(awards_at(moment), state.position.players)


def _act(moment: Now, asked: Asked) -> Changed:
    """Add an action to the turn. An illegal one is written down, for both engines to rule on."""
    state = _with_pending(moment)
    action = read_action(asked.get("action", str), state.position)
    if isinstance(action, Pass):
        return _end(moment, asked)
    try:
        state.apply(action)
    except IllegalAction:
        turn = Turn(state.position.to_move, (*state.pending, action))
        return Changed(moment.followed_by(turn.player, turn), moment.pending)
    text = moment.record.source
    if moment.ruling.illegal and moment.step == moment.legal_steps:
        text = moment.cut_off()
    return Changed(text, (*moment.pending, str(action)))


def _end(moment: Now, asked: Asked) -> Changed:
    state = _with_pending(moment)
    turn, pending = Turn(state.position.to_move, state.pending or (Pass(),)), moment.pending
    with suppress(IllegalAction):  # then the ruling says why
        state.apply(EndTurn())
        turn, pending = state.play[-1], ()
    return Changed(moment.followed_by(turn.player, turn), pending)


def _terrain(moment: Now, asked: Asked) -> Changed:
    """Redraw one space of a map of the file's own, and clear it."""
    record, board = moment.record, moment.record.position.board
    space = one_of("space", asked.get("space", str), board.terrain)
    if board.layout.name:
        raise BadInput(f"the map of {board.layout.name} cannot be redrawn")
    written = record.game.write(record.position)
    grid = [line.split() for line in written["board"]["map"].splitlines()]
    column, row = coordinates(space)
    grid[row][column] = _TERRAINS[one_of("terrain", asked.get("terrain", str), _TERRAINS)]
    values = {"board": written["board"] | {"map": "".join(" ".join(r) + "\n" for r in grid)}}
    for key in ("tiles", "tokens"):
        if written[key].pop(space, None):
            values[key] = written[key]
    return Changed(edited(record, values))


class HanamiDesk(Desk[Position, Turn]):
    changes = {"act": _act, "end": _end, "terrain": _terrain}  # noqa: RUF012

    def choices(self, box: HanamiBox) -> Json:
        boards = {name: name.capitalize() for name in box.board_names}
        return {
            "title": "Hanami",
            "names": COLOURS,
            "variant": "Board",
            "variants": boards,
            "small": {_ONE_PARK: "Just one park"},
            "emblems": [asdict(token_piece(token)) for token in TOKENS],
        }

    def blank(self, variant: str, for_puzzle: bool) -> Json:
        return {
            "board": {"map": _ONE_PARK_MAP} if variant == _ONE_PARK else variant,
            "partial": True,
        }

    def deal_flags(self, variant: str, box: HanamiBox) -> Json:
        return {"board": one_of("board", variant, box.board_names)}  # or it could be a path

    def scene(self, moment: Now, setting_up: bool, secret: bool) -> Json:
        state = HanamiState(moment.record.position) if setting_up else _with_pending(moment)
        position = moment.record.position if setting_up else state.position
        limits, awards = position.ability_limits, awards_at(moment)
        scene = Scene(
            board=board_view(position, whole_sheet(position.board)),
            lying={space: str(placed.tile) for space, placed in position.tiles.items()},
            strengths=list(_strengths(position)),
            tiles=[list(tile_tray(position, player)) for player in position.players],
            tokens=list(token_tray(position)),
            abilities={name: card.with_limit(card.does, limits) for name, card in CARDS.items()},
            terrains=[] if position.board.layout.name else list(_TERRAINS),
            offers=[] if setting_up else list(offers(position)),
            hand_is_listed=position.to_move in position.hands,
            result=victory(state.winners) if state.over else "",
            marks=[] if setting_up else list(_ruled_marks(moment, state)),
            awards=[event.text for event in awards],
            taken=_taken(moment.ruling.position if awards and not moment.step else position),
        )
        return as_json(scene)

    def step_marks(self, position: Position, actions: Sequence[str]) -> list[Json]:
        marks = []
        for number, action in enumerate((read_action(it, position) for it in actions), 1):
            art = ""
            if isinstance(action, Place):
                facing = (
                    None if action.facing is None else direction_of(action.space, action.facing)
                )
                art = at(
                    0,
                    PIECE_DROP,
                    tile_piece(position, Placed(position.to_move, action.tile, facing)).art,
                )
            marks += [mark(space, "move", str(number), art) for space in spaces_of(action)]
        return marks

    def answer_marks(self, position: Position, answer: Json) -> list[Json]:
        threats: list[Any] = [
            it for threat in answer.get("threats", ()) for it in threat["actions"]
        ]
        spaces = {to for it in threats for to in spaces_of(read_action(it, position))[-1:]}
        safe = [mark(space, "safe", "safe") for space in answer.get("safe_spaces", ())]
        return [*safe, *(mark(space, "bad", "threat") for space in sorted(spaces))]


DESK = HanamiDesk()
