"""The panel under a Hanami diagram: hand, ability, pile, standings and reminders."""

from collections.abc import Iterator

from puzzles.book.content import (
    Block,
    Gallery,
    Grid,
    Icon,
    Line,
    Paragraph,
    Picture,
    Section,
    Strong,
    separated,
)
from puzzles.book.pages import Facts
from puzzles.hanami.pages.rules_summary import SPECIAL_TILES, token_icon
from rules.drawing.marks import marks_for
from rules.english import counted, listed
from rules.hanami.abilities import CARDS
from rules.hanami.model import TIE_SPACES, Options, Position
from rules.hanami.tiles import TOKENS, Kind, Tile
from rules.hanami.views.picture.board import locator
from rules.hanami.views.picture.focus import pile_contents
from rules.hanami.views.picture.pieces import tile_figure
from rules.hanami.views.picture.position import tie_spaces, tokens_left

_DEFAULTS = Options()


def facts(position: Position) -> Facts:
    own = [hand_section(position), _ability(position)]
    if any(tile.kind is Kind.DRAW for tile in hand_of(position)):  # or the pile cannot matter
        own.append(_pile(position))
    columns = own, [standings_section(position)]
    notes = [Paragraph(line, aside=True) for line in _notes(position)]
    where = Picture(locator(position), "Where the parks that hold tokens lie on the whole board")
    return Facts([columns, [[Section("", notes)]]], locator=where)


def tile_icon(position: Position, tile: Tile, height: float, caption: str = "") -> Icon:
    mark = marks_for(position.players)[position.to_move]
    return Icon(tile_figure(tile, mark), str(tile), caption, height)


def hand_of(position: Position) -> list[Tile]:
    return [tile for tile in position.hands[position.to_move] if tile]


def hand_section(position: Position) -> Section:
    icons = [tile_icon(position, tile, 2.5, str(tile)) for tile in hand_of(position)]
    return Section("Your hand", [Gallery(icons) if icons else Paragraph("It is empty.")])


def _ability(position: Position) -> Section:
    ability = position.abilities.get(position.to_move)
    if ability is None:
        return Section("Your ability", [Paragraph("You have none left.")])
    card = CARDS[ability]
    words = Paragraph(
        [Strong(f"{card.title}. "), card.with_limit(card.does, position.ability_limits)]
    )
    return Section("Your ability", [words])


def _pile(position: Position) -> Section:
    icons = [tile_icon(position, tile, 2) for tile in pile_contents(position)]
    line = separated(icons, "\u2009", "It is empty.")
    return Section(
        "Your pile, in unknown order" if len(icons) > 1 else "Your pile", [Paragraph(line)]
    )


def standings_section(position: Position) -> Section:
    rows: list[list[Line]] = []
    for player, mark in marks_for(position.players).items():
        name = Strong(f" {player} (you)") if player == position.to_move else f" {player}"
        counts = (Strong(str(position.count(player, token))) for token in TOKENS)
        rows.append([[Icon(mark.figure(), mark.shape), name], *counts])
    rows.append(["Left in the parks", *map(str, tokens_left(position).values())])
    header: list[Line] = ["", *(token_icon(token, height=1.9) for token in TOKENS)]
    tied = position.ties[:TIE_SPACES]
    ties = Icon(tie_spaces(position), listed(tied) or "all empty", height=2)
    filled = f"{len(tied)} of {TIE_SPACES} full"
    blocks: list[Block] = [
        Grid("*ccc", rows, header, ruled=True),
        Grid("l*r", [["Tie spaces", ties, filled]], ruled=True),
    ]
    return Section("Tokens collected", blocks)


def _notes(position: Position) -> Iterator[Line]:
    held = {tile.kind for tile in hand_of(position)}
    reminders = [
        run
        for kind, words in SPECIAL_TILES.items()
        if kind in held
        for run in (Strong(f"{kind.capitalize()}:"), words)
    ]
    if reminders:
        yield separated(reminders, " ")
    land, water = (
        sum(space not in position.tiles for space in spaces)
        for spaces in (position.board.land, position.board.water)
    )
    room = f"Empty spaces on the whole board: {land} on land, {water} on water."
    yield " ".join([room, *_exceptions(position)])


def _exceptions(position: Position) -> Iterator[str]:
    if position.options.moved_copy != _DEFAULTS.moved_copy:
        yield "In this puzzle, a moved copy keeps its direction."
    if position.options.same_turn_target != _DEFAULTS.same_turn_target:
        yield "In this puzzle, move and cover cannot take a tile placed in the same turn."
    if position.partial:
        yield "This is part of a larger board, so running out of a type does not end the game."
    if position.passes:
        yield f"The last {counted(position.passes, 'turn')} ended in a pass."
