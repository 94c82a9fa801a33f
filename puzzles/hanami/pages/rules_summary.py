"""Hanami's rules and notation, on two pages."""

from itertools import groupby

from puzzles.book.content import (
    Gallery,
    Grid,
    Icon,
    Line,
    Paragraph,
    Picture,
    Row,
    Section,
    Strong,
    marked_up,
    prose,
)
from rules.drawing.marks import marks_for
from rules.english import listed
from rules.hanami.abilities import CARDS
from rules.hanami.board import Direction, Terrain, board_from_map
from rules.hanami.box import HanamiBox
from rules.hanami.model import Placed, Position
from rules.hanami.tiles import NUMBERED, TOKENS, Kind, Tile, Token, standard_tiles
from rules.hanami.views.picture.board import board_figure, terrain_figure
from rules.hanami.views.picture.pieces import boxed, tile_back, tile_figure, token_pictogram
from rules.hanami.views.picture.sheet import whole_sheet

_MARKS = marks_for(("blue", "green", "yellow", "red"))

SPECIAL_TILES = {
    Kind.MOVE: "Lift one of your own face-up tiles that is not fast, set it on any empty land, "
    "and leave the move tile, worth nothing, in its place.",
    Kind.DRAW: "It counts for every type. You at once draw a tile, if your pile has one, and may "
    "place that too, by the usual rules.",
    Kind.COVER: "It goes on top of any tile of yours, even a boat, and counts for every type. "
    "What is under it is lost.",
    Kind.COPY: "Point it at a neighbouring space, even an empty one. It gives you the type and "
    "strength of whatever tile is there when the turn ends, even a rival's, but nothing "
    "for another copy.",
}


def token_icon(token: Token, caption: str = "", height: float = 1.35) -> Icon:
    return Icon(token_pictogram(token).figure(), str(token), caption, height)


def rules_pages(box: HanamiBox) -> tuple[Row, Row]:
    first = [_aim(), _board(), _turn()], [_awards(box), _ending()]
    draws = any(tile.kind is Kind.DRAW for tile in box.tile_set.tiles)
    second = [_tiles(box), *[_plans()] * draws], [_abilities(box), _notation()]
    return first, second


def _aim() -> Section:
    return prose(
        "Your task",
        "Play one turn that *ends the game* with you as its *only winner*. Every action in the "
        "answer is needed, and every winning turn contains them all. Another order, or spare "
        "actions added, do not make another answer.",
    )


def _board() -> Section:
    spaces = [
        Icon(terrain_figure(Terrain.LAND), "land", "land", 2.2),
        Icon(terrain_figure(Terrain.WATER), "water", "water", 2.2),
        Icon(terrain_figure(Terrain.PARK, live=True), "park", "park", 2.2),
        Icon(terrain_figure(Terrain.PARK), "empty park", "empty park", 2.2),
    ]
    tokens = [token_icon(token, str(token), 2.2) for token in TOKENS]
    owners = [Icon(mark.figure(), mark.shape, name, 1.8) for name, mark in _MARKS.items()]
    return Section(
        "The board",
        [
            Gallery(spaces),
            Paragraph("Parks hold tokens of three types, and never two of one type."),
            Gallery(tokens),
            Paragraph("Players compete for them with tiles. A tile's shape shows whose it is."),
            Gallery(owners),
            Paragraph(
                "A diagram shows every park that still has tokens. Pale spaces, and those left "
                "out, cannot affect them. A wide position is split into panels, in which "
                "a space may appear twice. Distant tiles that you could use are drawn underneath. "
                "The small map by the title shows where the parks lie on the whole board."
            ),
        ],
    )


def _turn() -> Section:
    return prose(
        "A turn",
        "First you may use your *ability*, if you still have one. Then place at least one tile "
        "from your hand: any number of *fast* tiles, which have a lightning bolt, and at most *one "
        "other*, in any order. You pass only if you can place nothing.",
        "Boats go on empty water and other tiles on empty land, anywhere on the board. Nothing "
        "goes on a park.",
    )


def _nearest(box: HanamiBox, name: str) -> Tile:
    """Return the box's tile that is most like this one of ours, or ours if it has none such."""
    ours = standard_tiles()[name]
    alike = [tile for tile in box.tile_set.tiles if tile.kind is ours.kind]
    return min(alike, key=lambda tile: abs(tile.strength - ours.strength), default=ours)


def _outcome(blue: int, green: int) -> str:
    return "is tied" if blue == green else f"goes to {'blue' if blue > green else 'green'}"


def _awards(box: HanamiBox) -> Section:
    tiles = {
        name: _nearest(box, name) for name in ("lantern 3", "rice 2", "cat 2", "boat 2", "copy")
    }
    lantern, rice, cat, boat, _ = (tile.strength for tile in tiles.values())
    lying = {
        "B1": Placed("blue", tiles["lantern 3"]),
        "A2": Placed("green", tiles["rice 2"]),
        "C2": Placed("green", tiles["cat 2"]),
        "A3": Placed("blue", tiles["copy"], Direction.N),
        "C3": Placed("blue", tiles["boat 2"]),
    }
    board = board_from_map("- . -\n. 2 .\n. ~ ~")
    example = Position(board, ("blue", "green"), "blue", {"B2": (Token.LANTERN, Token.RICE)}, lying)
    words = prose(
        "",
        "When you have finished placing, and not before, each park with a tile on *every land "
        "space* around it is *surrounded*, and gives up its tokens. The water may stay "
        "empty. Any other park *stays open*.",
        "Each token is a contest of its own. Players add up their tiles around the park, boats "
        "included, that count for its type. The single strongest takes it. If the lead is shared, "
        "or nobody has any strength, the token goes to the *tie spaces*.",
        "Here all four land spaces are full. The cat and the boat count for every type, and "
        f"blue's arrow is a *copy* of the rice {rice} that it points at. "
        f"The lantern {_outcome(lantern + boat, cat)}: blue "
        f"has {lantern} + {boat} = {lantern + boat}, and green {cat}. The rice "
        f"{_outcome(boat, cat)}: green has {rice} + {cat} = {rice + cat}, and blue "
        f"{rice} + {boat} = {rice + boat}.",
    ).blocks
    picture = Picture(board_figure(example, whole_sheet(board)), "A surrounded park at B2")
    return Section("Winning tokens", [*words[:2], picture, words[2]])


def _ending() -> Section:
    return prose(
        "The end",
        "The game ends after a turn that leaves the parks with *no token of some type*, or leaves "
        "all *four tie spaces full*. Further tied tokens go to nobody. It also ends if everyone "
        "passes in a row.",
        "For each type, a player with more of it than anyone else scores *one point*. The most "
        "points win. Players level on points each add up their *other tokens*, those of all the "
        "types for which they did not score, and the most wins. If that is level too, they count "
        "*all their tokens*. A victory that is still shared does "
        "not solve a puzzle.",
    )


def _tiles(box: HanamiBox) -> Section:
    def sample(name: str) -> Icon:
        tile = _nearest(box, name)
        return Icon(tile_figure(tile, _MARKS["blue"]), str(tile), height=2.1)

    def entry(name: str, heading: str, words: str) -> list[Line]:
        alike = [it for it in box.tile_set.tiles if it.kind is _nearest(box, name).kind]
        always = "It is fast. " * bool(alike and all(tile.fast for tile in alike))
        return [sample(name), [Strong(f"{heading}. "), always + words]]

    cats = [tile for tile in box.tile_set.by_name.values() if tile.kind is Kind.CAT and tile.fast]
    fast = f" A {listed(cats, 'or')} is fast." if cats else ""
    held = {tile.kind for tile in box.tile_set.tiles}
    rows: list[list[Line]] = [
        entry("blossom 2", "Blossom", "It counts only for blossom tokens."),
        entry("lantern 3", "Lantern", "It counts only for lanterns."),
        entry("rice 4", "Rice", "It counts only for rice."),
        entry("cat 2", "Cat", f"It counts for every type.{fast}"),
        entry("boat 2", "Boat", "It counts for every type, from the water."),
        *(
            entry(kind, kind.capitalize(), words)
            for kind, words in SPECIAL_TILES.items()
            if kind in held
        ),
        [
            Icon(boxed(tile_back(_MARKS["blue"])), "a face-down tile", height=2.1),
            marked_up("*Face down.* It fills its space, and counts for nothing, even to a copy."),
        ],
    ]
    may = "may" if box.options.same_turn_target == "allowed" else "cannot"
    aim = "is pointed afresh" if box.options.moved_copy == "re-aim" else "keeps its direction"
    note = Paragraph(
        f"Move and cover {may} take a tile that you placed earlier in the turn, and a moved copy "
        f"{aim}, unless the puzzle says otherwise."
    )
    return Section("The tiles", [Grid("c*", rows, ruled=True), note, *_contents(box)])


def _contents(box: HanamiBox) -> list[Paragraph]:
    """Return a line with the strengths in an owner's set, or nothing for ours."""
    if "tile_set" not in box.sources:
        return []
    kinds = (
        f"{kind} {', '.join(str(tile.strength) for tile in tiles)}"
        for kind, tiles in groupby(box.tile_set.tiles, key=lambda tile: tile.kind)
        if kind in NUMBERED
    )
    return [Paragraph([Strong("In this box, "), f"each player has {'; '.join(kinds)}."])]


def _plans() -> Section:
    return prose(
        "Drawing a tile",
        "You know what your pile holds, but not its order, so you must win whichever tile comes. "
        "Sometimes the answer is a *plan*: any ability, then the draw tile, and then a finish that "
        "depends on what you drew. Any winning finish will do.",
    )


def _abilities(box: HanamiBox) -> Section:
    titles: dict[str, str] = {}  # abilities that do the same share a row
    for card in CARDS.values():
        does = card.with_limit(card.does, box.ability_limits)
        titles[does] = f"{titles[does]}, {card.title.lower()}" if does in titles else card.title
    rows: list[list[Line]] = [[[Strong(f"{title}. "), does]] for does, title in titles.items()]
    lead = "An ability comes before any tile. Taiyaki and dango count as placing one."
    return Section("Abilities", [Paragraph(lead), Grid("*", rows)])


def _notation() -> Section:
    examples = {
        "rice 3 at P8": "column P, row 8",
        "copy at P8 facing P7": "it points at P7",
        "move K6 to P8": "the move tile goes on K6",
        **{f"{c.title.lower()} {c.example[0]}": c.example[1] for c in CARDS.values() if c.example},
    }
    return Section("Notation", [Grid("*", [[[Strong(a), f": {b}"]] for a, b in examples.items()])])
