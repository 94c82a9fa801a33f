"""A puzzle as the HTML book plays it.

The script in the page knows no rules. It walks menus of options that Python has prepared, moves
pictures about as they say, and looks the finished answer up in a list of verdicts.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.drawing.figure import Figure
from rules.drawing.svg import Svg

PIECE_SIZE = 50  # pieces and icons fit a box of this side, around the origin
EMPTY = "empty"  # the tag of a place that has no piece


@dataclass(frozen=True)
class Piece:
    """Something that lies on the board, drawn around the origin."""

    art: Svg
    name: str
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Place:
    """Where a piece is drawn. A place may be drawn more than once."""

    name: str
    x: float
    y: float
    scale: float = 1
    spot: str = ""  # the spot that it is in, if that has another name


@dataclass(frozen=True)
class Spot:
    """A part of the board that the reader can pick."""

    name: str
    x: float
    y: float
    outline: str  # path data around (x, y)
    description: str = ""


@dataclass(frozen=True)
class Effect:
    """What an option does to the pieces. They apply in the order of these fields."""

    hold: Piece | None = None  # pick up a new piece
    take: str = ""  # pick up the piece at a place
    drop: tuple[str, ...] = ()  # put the held piece at these places
    trade: str = ""  # put it here, and what was here where it was taken from
    put: tuple[str, Piece] | None = None


@dataclass(frozen=True)
class Option:
    """One pick. The words of the picks up to one with no `then` spell an action.

    The stock has a name for each thing that the reader may still use, such as a tile in hand.
    """

    words: str
    label: str = ""  # of its button; with none, it is picked by its spot alone
    icon: Svg | None = None  # drawn around the origin, as a piece is
    spot: str = ""
    needs: str = ""  # a tag that the piece on its spot must have
    uses: tuple[str, ...] = ()  # must be in the stock, and then leave it
    bars: tuple[str, ...] = ()  # leave the stock if they are in it
    gives: tuple[str, ...] = ()
    effect: Effect = Effect()
    then: str = ""  # the next menu


@dataclass(frozen=True)
class Menu:
    prompt: str
    options: Sequence[Option]


@dataclass(frozen=True)
class Verdict:
    """What to say of some actions, in whichever order they were played."""

    actions: Sequence[str]
    text: str
    right: bool = False
    orders: Sequence[Sequence[int]] | None = None  # those that work, if not all do


@dataclass(frozen=True)
class Stage:
    """One question. A later stage goes on from the position that the first one left.

    `padded` is said of a right answer with more actions added, unless it has no more than
    `complete_to` in all: up to that length, every right answer has a verdict of its own.
    """

    menu: str
    verdicts: Sequence[Verdict]
    otherwise: str
    task: str = ""
    padded: str = ""
    complete_to: int = 0


@dataclass(frozen=True)
class Playable:
    ground: Figure  # under the pieces
    overlay: Svg  # over them
    spots: Sequence[Spot]
    places: Sequence[Place]
    pieces: Mapping[str, Piece]  # by place
    stock: Sequence[str]
    menus: Mapping[str, Menu]
    stages: Sequence[Stage]
    spellings: Mapping[str, str] = field(default_factory=dict)  # other ways to write an action
