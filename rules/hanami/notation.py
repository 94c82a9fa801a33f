"""Reading actions and placed tiles, and writing placed tiles. Actions write themselves."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from rules import limits
from rules.english import quoted
from rules.errors import BadInput
from rules.hanami import steps
from rules.hanami.abilities import CARDS, Card
from rules.hanami.board import Board, Direction, Space, beside
from rules.hanami.model import Ability, Placed, Position
from rules.hanami.steps import Action, Facing
from rules.hanami.swaps import End, only_swap
from rules.hanami.tiles import Kind, Tile, Token
from rules.hanami.vocabulary import AT, Words
from rules.reading.node import Node
from rules.reading.words import out_of_place, split_commas, split_name, unknown

UNSEEN = "?"
_FILLERS = ("play", "plays", "place", "places", "put", "puts", "use", "uses", "the", "my")
_AND_IN_A_SWAP = re.compile(
    r"(?i)\b((?:sw[ai]|exch|tor[iy]|fruit|green.?tea)[^\d,;]{0,60}\d+)\sand\s"
)

CurrentPosition = Callable[[], Position]


def read_actions(
    written: str | Node, position: Position, now: CurrentPosition | None = None
) -> tuple[Action, ...]:
    """Return a turn's actions, from one text or from a list of texts.

    A swap that leaves something out is completed from `now()`, by default from `position`.
    """
    texts = [written] if isinstance(written, str) else [item.text() for item in written.items()]
    phrases = [
        phrase
        for text in texts
        for part in split_commas(_AND_IN_A_SWAP.sub(r"\1 with ", text))
        for phrase in re.split(r"(?i)(?:^|\s)(?:and\s+then|and|then)\s", part)
        if phrase.strip()
    ]
    if len(phrases) > limits.TURN_ACTIONS:
        raise BadInput(f"a turn has more than the limit of {limits.TURN_ACTIONS} actions")
    actions, problems = [], []
    for phrase in phrases:
        try:
            actions.append(_ActionReader(phrase, position, now).whole())
        except BadInput as bad:
            problems += list(bad.problems)
    if problems:
        raise BadInput(problems)
    return tuple(actions)


def read_action(text: str, position: Position) -> Action:
    return _ActionReader(text, position).whole()


def on_map(space: Space, board: Board) -> Space:
    """Return the space, or refuse one that the map has for no number of players."""
    if space not in board.layout.graph:
        raise BadInput(f"unknown space {space}: it is not on the board's map")
    return space


def direction_of(origin: Space, facing: Facing) -> Direction | None:
    """Return the direction in which `facing` lies, if it is next to `origin`."""
    if isinstance(facing, Direction):
        return facing
    return next((way for way in Direction if beside(origin, way) == facing), None)


class _ActionReader(Words):
    def __init__(self, text: str, position: Position, now: CurrentPosition | None = None) -> None:
        super().__init__(text)
        self.position = position
        self.now = now or (lambda: position)

    def whole(self) -> Action:
        action = self.action()
        self.finish("facing", "drawing")
        return action

    def action(self) -> Action:
        forms: dict[str, Callable[[], Action]] = {
            "pass": steps.Pass,
            "swap": self.swap,
            Kind.MOVE: self.move,
            **{ability: partial(self.use, card) for ability, card in CARDS.items()},
        }
        while self.accept(*_FILLERS):
            pass
        if self.peek() in forms:
            form = forms[self.next("an action")]
            if self.rest[:2] == ["to", "swap"]:
                self.accept("to")
            self.accept("swap")
            self.accept("tokens", "tiles")
            return form()
        if not {*Kind}.intersection(self.rest):
            raise unknown("tile or action", self.peek(), [*Kind, *forms])
        return self.place()

    def space_after(self, *links: str) -> Space:
        """Read a space of the board, and any one of these words before it."""
        self.accept(*links)
        return on_map(self.space(), self.position.board)

    def tile_at(self) -> tuple[Tile, Space]:
        space = self.located()
        tile = self.tile(self.position.tile_set)
        if not space and not re.fullmatch(r"[a-z]+\d+", self.peek()):  # `cover C2` needs no `at`
            self.expect(*AT, "to")
        return tile, on_map(space or self.space(), self.position.board)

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
        if self.peek() in AT:
            raise BadInput("the move tile is played as `move SPACE to SPACE`")
        source, target = self.space_after("from"), self.space_after("to")
        return steps.Move(source, target, self.facing(target) if self.accept("facing") else None)

    def swap(self) -> Action:
        """Read a swap with no ability named: two tokens, two tiles, or a token for a tied one."""
        words = self.rest.copy()
        space, self.rest = self.located(anywhere=True), words
        if not space:
            return self.use(CARDS[Ability.TAKOYAKI])
        if space in self.position.board.land:
            return self.use(CARDS[Ability.GREEN_TEA])
        now = self.now()
        has_sandwich = now.abilities.get(now.to_move) is Ability.FRUIT_SANDWICH
        return self.swap_tokens(Ability.FRUIT_SANDWICH if has_sandwich else Ability.TORII)

    def token_in_park(self) -> End:
        """Read `rice at P8`, `P8 rice` or `P8`."""
        self.accept("the", "from")
        token = self.token() if self.peek().isalpha() and len(self.peek()) > 2 else None
        park = self.space_after(*AT, "from")
        if not token and self.peek() in tuple(Token):
            token = self.token()
        return token, park

    def swap_tokens(self, ability: Ability) -> Action:
        # In `P8 rice R7` the rice could be either park's, so it is taken for neither.
        if len(self.rest) == 3 and self.rest[1] in tuple(Token):
            raise BadInput(f"in {quoted(self.text)}: put `with` between the two parks' words")
        first = self.token_in_park()
        self.accept("with", "for", "to")
        second = self.token_in_park()
        if first[0] and second[0]:
            return steps.SwapTokens(ability, first[0], first[1], second[0], second[1])
        return only_swap(ability, first, second, self.now())

    def use(self, card: Card) -> Action:
        """Read what follows an ability's name, as its notation in the table lays it out."""
        if card.action is steps.SwapTokens:
            return self.swap_tokens(card.ability)
        found: dict[object, list[Any]] = {Tile: [], Space: [], Token: []}
        for _, kind, link in card.action.operands:
            if kind is Tile:  # the space may be typed first, so the two are read together
                tile, space = self.tile_at()
                found[Tile], found[Space] = [tile], [space]
            elif kind is Token:
                if link:
                    self.expect(link)
                found[Token].append(self.token())
            elif not (found[Tile] and link in AT):
                found[Space].append(self.space_after(*[link] if link else ("from", *AT)))
        if "drawing" in card.action.exported:
            return card.use(found, drawing=self.drawing(found[Tile][0]))
        if found[Tile] and self.peek() == "drawing":
            cause = f"{out_of_place('drawing')}: a tile placed by {card.ability} does not draw"
            raise BadInput(f"in {quoted(self.text)}: {cause}")
        return card.use(found)


def read_placed(text: str, space: Space, position: Position) -> Placed:
    """Read `OWNER TILE`, with any of `facing SPACE`, `as boat`, `face down` and `over TILE`."""
    owner, rest = split_name(text, position.players, or_last=True)
    words = Words(rest.replace(",", " "))
    face_down = words.accept("face-down")
    placed = Placed(owner, words.tile(position.tile_set), face_down=face_down)
    while True:
        if placed.facing is None and words.accept("facing"):
            facing = words.facing(space)
            if (direction := direction_of(space, facing)) is None:
                raise BadInput(f"the copy at {space} cannot face {facing}, which is not next to it")
            placed = placed._replace(facing=direction)
        elif words.accept("as"):
            words.accept("a")
            words.expect("boat")
            placed = placed._replace(as_boat=True)
        elif words.accept("face-down"):
            placed = placed._replace(face_down=True)
        elif not placed.under and words.accept("over", "on", "covering"):
            placed = placed._replace(under=words.tile(position.tile_set))
        else:
            words.finish("facing", "as boat", "face down", "over")
            return placed


def describe(placed: Placed, faces: object = None) -> str:
    """Return a placed tile in the notation, without its owner."""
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
