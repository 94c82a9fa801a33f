"""Reading actions and placed tiles, and writing placed tiles. Actions write themselves."""

import re
from collections.abc import Callable

from rules import limits
from rules.errors import BadInput
from rules.hanami import steps
from rules.hanami.board import Board, Direction, Space, beside
from rules.hanami.model import Ability, Placed, Position
from rules.hanami.steps import Action, Facing
from rules.hanami.tiles import Kind, Tile, TileSet, Token
from rules.hanami.vocabulary import Words
from rules.reading.node import Node
from rules.reading.words import out_of_place, quoted, split_commas, split_name, unknown

UNSEEN = "?"
_AT = ("at", "on", "onto")


def read_actions(written: str | Node, position: Position) -> tuple[Action, ...]:
    """A turn's actions, from one text or from a list of texts."""
    texts = [written] if isinstance(written, str) else [item.text() for item in written.items()]
    phrases = [
        phrase
        for text in texts
        for part in split_commas(text)
        for phrase in re.split(r"(?i)(?:^|\s)(?:and\s+then|and|then)\s", part)
        if phrase.strip()
    ]
    if len(phrases) > limits.TURN_ACTIONS:
        raise BadInput(f"a turn has more than the limit of {limits.TURN_ACTIONS} actions")
    actions, problems = [], []
    for phrase in phrases:
        try:
            actions.append(read_action(phrase, position))
        except BadInput as bad:
            problems += list(bad.problems)
    if problems:
        raise BadInput(problems)
    return tuple(actions)


def read_action(text: str, position: Position) -> Action:
    reader = _ActionReader(text, position)
    action = reader.action()
    reader.finish("facing", "drawing")
    return action


def on_map(space: Space, board: Board) -> Space:
    if space not in board.layout.spaces:
        raise BadInput(f"unknown space {space}: it is not on the board's map")
    return space


def direction_of(origin: Space, facing: Facing) -> Direction | None:
    """The direction in which `facing` lies, if it is next to `origin`."""
    if isinstance(facing, Direction):
        return facing
    return next((way for way in Direction if beside(origin, way) == facing), None)


class _ActionReader(Words):
    def __init__(self, text: str, position: Position) -> None:
        super().__init__(text)
        self.position = position

    def action(self) -> Action:
        forms: dict[str, Callable[[], Action]] = {
            "pass": steps.Pass,
            Kind.MOVE: self.move,
            Ability.TORII: lambda: self.swap_tokens(Ability.TORII),
            Ability.FRUIT_SANDWICH: lambda: self.swap_tokens(Ability.FRUIT_SANDWICH),
            Ability.TAKOYAKI: self.takoyaki,
            Ability.TAIYAKI: self.taiyaki,
            Ability.DANGO: self.dango,
            Ability.AKKOROKAMUI: lambda: self.turn_down(Ability.AKKOROKAMUI),
            Ability.RAINY_DAY: lambda: self.turn_down(Ability.RAINY_DAY),
            Ability.GREEN_TEA: lambda: steps.GreenTea(*self.two_spaces("with")),
            Ability.BICYCLE: lambda: steps.Bicycle(*self.two_spaces("to")),
        }
        self.accept("play", "plays", "place", "places", "use", "uses")
        if self.peek() in forms:
            return forms[self.next("an action")]()
        if not {*Kind}.intersection(self.rest):
            raise unknown("tile or action", self.peek(), [*Kind, *forms])
        return self.place()

    def board_space(self) -> Space:
        return on_map(self.space(), self.position.board)

    def two_spaces(self, link: str) -> tuple[Space, Space]:
        self.accept("from")
        first = self.board_space()
        self.expect(link)
        return first, self.board_space()

    def tile_at(self) -> tuple[Tile, Space]:
        tile = self.tile(self.position.tile_set)
        if not re.fullmatch(r"[a-z]+\d+", self.peek()):  # `cover C2` needs no `at`
            self.expect(*_AT)
        return tile, self.board_space()

    def drawing(self, tile: Tile) -> Tile | None:
        if not self.accept("drawing"):
            return None
        if tile.kind is not Kind.DRAW:
            raise BadInput(f"in {quoted(self.text)}: only the draw tile draws")
        return None if self.accept(UNSEEN) else self.tile(self.position.tile_set)

    def place(self) -> Action:
        tile, space = self.tile_at()
        facing = self.facing(space) if self.accept("facing") else None
        if facing is not None and tile.kind is not Kind.COPY:
            raise BadInput(f"in {quoted(self.text)}: only a copy tile faces a space")
        return steps.Place(tile, space, facing, self.drawing(tile))

    def move(self) -> Action:
        if self.peek() in _AT:
            raise BadInput("the move tile is played as `move SPACE to SPACE`")
        source, target = self.two_spaces("to")
        return steps.Move(source, target, self.facing(target) if self.accept("facing") else None)

    def token_in_park(self) -> tuple[Token, Space]:
        token = self.token()
        self.accept("at", "in", "from")
        return token, self.board_space()

    def swap_tokens(self, ability: Ability) -> Action:
        first = self.token_in_park()
        self.expect("with", "for")
        return steps.SwapTokens(ability, *first, *self.token_in_park())

    def takoyaki(self) -> Action:
        give = self.token()
        self.expect("for")
        return steps.Takoyaki(give, self.token())

    def taiyaki(self) -> Action:
        tile, space = self.tile_at()
        if self.peek() == "drawing":
            cause = f"{out_of_place('drawing')}: a tile placed by taiyaki does not draw"
            raise BadInput(f"in {quoted(self.text)}: {cause}")
        return steps.Taiyaki(tile, space)

    def dango(self) -> Action:
        tile, space = self.tile_at()
        return steps.Dango(tile, space, self.drawing(tile))

    def turn_down(self, ability: Ability) -> Action:
        self.accept(*_AT)
        return steps.TurnDown(ability, self.board_space())


def read_placed(text: str, space: Space, position: Position) -> Placed:
    """`OWNER TILE`, then any of `facing SPACE`, `as boat`, `face down` and `over TILE`."""
    owner, rest = split_name(text, position.players)
    words = Words(rest.replace(",", " "))
    placed = Placed(owner, words.tile(position.tile_set))
    if words.accept("facing"):
        facing = words.facing(space)
        if (direction := direction_of(space, facing)) is None:
            raise BadInput(f"the copy at {space} cannot face {facing}, which is not next to it")
        placed = placed._replace(facing=direction)
    placed = _read_state(words, placed, position.tile_set)
    words.finish("facing", "as boat", "face down", "over")
    return placed


def _read_state(words: Words, placed: Placed, tile_set: TileSet) -> Placed:
    """Any of `as boat`, `face down` and `over TILE`."""
    if words.accept("as"):
        words.accept("a")
        words.expect("boat")
        placed = placed._replace(as_boat=True)
    if words.accept("face-down"):
        placed = placed._replace(face_down=True)
    if words.accept("over", "on"):
        placed = placed._replace(under=words.tile(tile_set))
    return placed


def describe(placed: Placed, faces: object = None) -> str:
    """A placed tile without its owner."""
    parts = [str(placed.tile)]
    if faces is not None:
        parts.append(f"facing {faces}")
    if placed.as_boat:
        parts.append("as boat")
    if placed.face_down:
        parts.append("face down")
    if placed.under:
        parts.append(f"over {placed.under}")
    return " ".join(parts)


def write_placed(placed: Placed, space: Space, board: Board) -> str:
    faces = None if placed.facing is None else board.ring[space][placed.facing] or placed.facing
    return f"{placed.owner} {describe(placed, faces)}"
