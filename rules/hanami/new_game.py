"""`gyoji new hanami`: from the flags to a fresh set-up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, TypeVar

from rules.errors import BadInput
from rules.hanami.board import Space
from rules.hanami.box import HanamiBox
from rules.hanami.engine import setup
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.files.boards import read_board
from rules.hanami.files.box import with_tile_set
from rules.hanami.model import HAND_SIZE, Ability, Position
from rules.hanami.tiles import Tile, TileSet, Token
from rules.hanami.vocabulary import Words, read_tile
from rules.reading.node import Node, Report
from rules.reading.words import one_of, split_commas, split_name

T = TypeVar("T")

FLAGS = (
    *("board", "tile_set", "abilities", "first_game"),
    *("start_strong", "hand", "token_draft", "draft"),
)


def new_game(players: int, random: Random, flags: Mapping[str, Any], box: HanamiBox) -> Position:
    for flag in flags:
        one_of("Hanami set-up flag", flag, FLAGS)
    board = _read_flag(flags, "board", lambda node: read_board(node, players, box))
    board = board or box.board("nihon", players)
    box = _read_flag(flags, "tile_set", partial(with_tile_set, box)) or box
    if flags.get("first_game"):
        box = replace(box, tile_set=box.tile_set.without_specials())
    tile_set = box.tile_set
    names = setup.COLOURS[:players]
    picks = dict.fromkeys(names, _strongest(tile_set)) if flags.get("start_strong") else {}
    for typed in flags.get("hand", ()):
        name, tiles = split_name(typed, names)
        picks[name] = [read_tile(tile, tile_set) for tile in split_commas(tiles)]
    try:
        tokens = _fill_parks(setup.TokenDraft(board, box.tokens_for(board)), random, flags)
        dealt = {name: setup.deal(tile_set, random, picks.get(name, ())) for name in names}
    except IllegalAction as error:
        raise BadInput(str(error)) from None
    abilities = {
        "torii": dict.fromkeys(names, Ability.TORII),
        "dealt": setup.deal_abilities(names, random),
        "none": {},
    }
    chosen = one_of("choice of abilities", flags.get("abilities", "torii"), abilities)
    return box.equip(setup.set_up(board, tile_set, tokens, dealt, abilities[chosen]))


def _read_flag(flags: Mapping[str, Any], flag: str, reader: Callable[[Node], T]) -> T | None:
    typed = str(flags[flag]) if flag in flags else None
    node = Node(typed, None, Report(f"--{flag.replace('_', '-')}"))
    value = node.read(reader, None)
    node.report.raise_errors()
    return value


def _strongest(tile_set: TileSet) -> Sequence[Tile]:
    return sorted(tile_set.tiles, key=lambda tile: -tile.strength)[:HAND_SIZE]


def _fill_parks(
    draft: setup.TokenDraft, random: Random, flags: Mapping[str, Any]
) -> dict[Space, tuple[Token, ...]]:
    for typed in split_commas(flags.get("draft", "")):
        words = Words(typed)
        token = words.token()
        words.accept("at", "in")
        draft.place(token, words.space())
        words.finish()
    return draft.finish(random, largest_first=not flags.get("token_draft"))
