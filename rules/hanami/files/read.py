"""From a file's fields to a position and its turns."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from rules import limits
from rules.english import counted
from rules.errors import BadInput
from rules.hanami.board import Space, Terrain, built_in_board
from rules.hanami.box import HanamiBox
from rules.hanami.files.boards import read_board
from rules.hanami.files.box import BOX_KEYS
from rules.hanami.files.plausibility import warn_if_implausible
from rules.hanami.files.tile_lists import tiles_by_space
from rules.hanami.model import Ability, Placed, Position
from rules.hanami.notation import UNSEEN, on_map, read_actions, read_placed
from rules.hanami.steps import Turn
from rules.hanami.tiles import Kind, Tile, Token
from rules.hanami.vocabulary import (
    read_ability,
    read_space,
    read_tile,
    read_token,
    respell,
    separated,
)
from rules.reading.node import Fields, Node
from rules.reading.players import read_players
from rules.reading.words import fold, one_of, split_name, whole_number
from rules.record import step_parts
from rules.ruling import Ruling

T = TypeVar("T")
Referee = Callable[[Position, Sequence[Turn]], Ruling[Position]]

KEYS = (
    *("board", "players", "to_move", "tokens", "tiles", "hands", "piles"),
    *("collected", "ties", "abilities", "passes", "partial", *BOX_KEYS),
)

_KIND = f"(?:{'|'.join(Kind)}|\\?)"
# Each run of several things, and where it splits. In `rice 2 blossom`, the 2 could go either way.
_RUNS = (
    (rf"{_KIND}(?: {_KIND})+", " "),
    (rf"\d+ {_KIND}(?: \d+ {_KIND})+", r" (?=\d)"),
    (rf"(?=.* \D)(?:(?:{_KIND} \d+|move|draw|cover|copy|\?)(?: |$))+", r" (?=\D)"),
)


def read_file(
    fields: Fields, box: HanamiBox, referee: Referee
) -> tuple[Position, tuple[Turn, ...]]:
    """Return the position and its turns. `referee` completes a swap that names no tokens."""
    fields.require("board", "players")
    players = read_players(fields["players"])
    board = fields["board"].read(lambda node: read_board(node, len(players) or 4, box), None)
    if not players:
        fields.whole.report.raise_errors()
    empty = box.equip(Position(board or built_in_board("nihon", 4), players, players[0]))
    if "tiles" in fields:
        # A copy, since the record keeps the fields as they were typed.
        fields = Fields(fields.whole, fields | {"tiles": tiles_by_space(fields["tiles"], players)})
    # Without the board, every space would be one more error.
    keys = [key for key in fields if board or key not in ("tokens", "tiles")]
    position = replace(empty, **read_values(fields, keys, empty))
    if board is None:
        fields.whole.report.raise_errors()
    position = replace(
        position,
        tokens={park: tuple(sorted(held)) for park, held in position.tokens.items() if held},
        collected={name: dict(+Counter(position.collected.get(name, {}))) for name in players},
        abilities={name: ability for name, ability in position.abilities.items() if ability},
    )
    play = _read_play(fields["play"], position, referee)
    fields.whole.report.raise_errors()
    warn_if_implausible(position, play, fields)
    return position, play


def read_values(fields: Fields, keys: list[str], position: Position) -> dict[str, Any]:
    """Return the fields of `Position` that these keys give, on `position`'s board and players."""
    reader = _FieldReader(position)
    readers: dict[str, Callable[[Node], Any]] = {
        "to_move": lambda node: reader.player(node.text()),
        "tokens": reader.tokens,
        "tiles": reader.tiles,
        "hands": reader.by_player(reader.hand),
        "piles": reader.by_player(reader.pile),
        "collected": reader.by_player(read_counts),
        "ties": lambda node: _tokens(node, limits.TOKENS),
        "abilities": reader.by_player(_read_ability),
        "passes": lambda node: node.number(0, limits.STEPS),
        "partial": Node.flag,
    }
    return {
        key: fields[key].read(readers[key], getattr(position, key))
        for key in keys
        if key in readers
    }


def _read_list(node: Node, parse: Callable[[str], T], most: int) -> list[T]:
    """Return a list of tiles or tokens. A space is enough between two, as in `rice 3 boat 1`."""

    def split(text: str) -> list[T]:
        words = respell(text)
        gap = next((gap for whole, gap in _RUNS if re.fullmatch(whole, words)), None)
        return [parse(part) for part in re.split(gap, words)] if gap else [parse(text)]

    found = [item for run in separated(node).each(split, most) for item in run]
    if len(found) > most:
        raise node.refusal(f"has {len(found):,} items; the limit is {most:,}")
    return found


def _tokens(node: Node, most: int) -> tuple[Token, ...]:
    """Return the tokens in their order, with any counts spelt out."""
    counts = read_counts(node).items() if node.is_mapping else _read_list(node, read_count, most)
    if (total := sum(count for _, count in counts)) > most:
        raise node.refusal(f"has {total:,} items; the limit is {most:,}")
    return tuple(token for token, count in counts for _ in range(count))


def _read_play(node: Node, start: Position, referee: Referee) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    reached, played = start, 0

    def before_turn_of(player: str) -> Position:
        nonlocal reached, played
        node.report.raise_errors()  # the position may not be one that can be played on
        if turns[played:]:
            reached, played = referee(reached, turns[played:]).position, len(turns)
        return replace(reached, to_move=player)

    for step in node.items():
        with step.checked():
            player, written = step_parts(step, start.players)
            if not (actions := read_actions(written, start, partial(before_turn_of, player))):
                raise BadInput(f"{player}'s turn is blank; write `pass` for a pass")
            turns.append(Turn(player, actions))
    return tuple(turns)


def _read_ability(node: Node) -> Ability | None:
    names = [item.text() for item in node.phrases() if fold(item.text()) not in ("none", "used")]
    if len(names) > 1:
        raise BadInput("a player has only one ability")
    return read_ability(names[0]) if names else None


def read_counts(node: Node) -> dict[Token, int]:
    """Read `{rice: 2}`, `[rice, rice]` or `2 rice`."""
    if node.is_mapping or any(item.is_mapping for item in node.items()):
        return node.table(read_token, lambda count: count.number(0, limits.TOKENS))
    counts: Counter[Token] = Counter()
    for token, count in _read_list(node, read_count, limits.TOKENS):
        counts[token] += count
    return dict(counts)


def read_count(text: str) -> tuple[Token, int]:
    """Read `2 rice`, `rice 2`, `2x rice` or `rice`."""
    words = re.sub(r"(?<=\d) ?[x×]|(?<![a-z])[x×](?= ?\d)", " ", respell(text)).split()
    numbers = [word for word in words if word[-1].isdigit()]
    if len(numbers) != 1 or len(words) == 1:
        return read_token(text), 1
    words.remove(numbers[0])
    return read_token(" ".join(words)), whole_number(numbers[0], 0, limits.TOKENS)


class _FieldReader:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.board = position.board

    def player(self, typed: str) -> str:
        return one_of("player", typed, self.position.players)

    def by_player(self, read: Callable[[Node], T]) -> Callable[[Node], dict[str, T]]:
        def keyed(item: Node) -> Node:
            if not item.is_text:
                return item
            name, rest = split_name(item.text(), self.position.players)  # as in `green 2 blossom`
            return replace(item, value={replace(item, value=name): replace(item, value=rest)})

        return lambda node: replace(node, value=list(map(keyed, node.phrases()))).table(
            self.player, read
        )

    def space(self, typed: str) -> Space:
        space = on_map(read_space(typed), self.board)
        if space not in self.board.graph:
            raise BadInput(f"{space} is not in play with {self.board.players} players")
        return space

    def tokens(self, node: Node) -> dict[Space, tuple[Token, ...]]:
        parks = {}
        for park, listed in node.table(self.space, lambda value: value).items():
            held = parks[park] = _tokens(listed, most=100)
            if park not in self.board.parks:
                listed.error(f"{park} is {self.board.terrain[park]}, not a park")
            elif len(held) > self.board.parks[park]:
                room = counted(self.board.parks[park], "token")
                listed.error(f"the park at {park} has room for {room}, not {len(held)}")
            elif len(set(held)) < len(held):
                listed.error(f"the park at {park} has two tokens of one type")
        return parks

    def tiles(self, node: Node) -> dict[Space, Placed]:
        tiles = {}
        for space, written in node.table(self.space, lambda value: value).items():
            with written.checked():
                tiles[space] = read_placed(written.text(), space, self.position)
                check_laid_out(tiles[space], f"the tile at {space}", self.board.terrain[space])
        return tiles

    def held(self, typed: str) -> Tile | None:
        unseen = fold(typed) in (UNSEEN, "hidden", "unknown", "unseen")
        return None if unseen else read_tile(typed, self.position.tile_set)

    def hand(self, node: Node) -> tuple[Tile | None, ...]:
        return tuple(_read_list(node, self.held, limits.HAND_TILES))

    def pile(self, node: Node) -> tuple[Tile, ...]:
        tiles = _read_list(node, self.held, limits.SET_TILES)
        if None in tiles:
            raise BadInput("a pile cannot hold `?`; leave out a pile whose order is unknown")
        return tuple(filter(None, tiles))


def check_laid_out(placed: Placed, name: str, terrain: Terrain) -> None:
    """Refuse a tile that could not lie like this, whatever the game's history."""
    kind = placed.tile.kind
    lowest = placed.under or placed.tile
    if terrain is Terrain.PARK:
        raise BadInput(f"{name} is on a park, where no tile can lie")
    if kind is Kind.COPY and placed.facing is None:
        raise BadInput(f"{name} is a copy, so it needs `facing SPACE`")
    if kind is not Kind.COPY and placed.facing is not None:
        raise BadInput(f"{name} is not a copy, so it cannot face a space")
    if placed.under and (kind is not Kind.COVER or placed.as_boat):
        raise BadInput(f"{name} is not a cover tile used as a cover, so nothing lies under it")
    if terrain is Terrain.LAND and (placed.as_boat or lowest.kind is Kind.BOAT):
        raise BadInput(f"{name} is on land, where no boat can lie")
    if terrain is Terrain.WATER and not lowest.strength:
        raise BadInput(f"{name} is on water, where no {lowest} tile can lie")
    if terrain is Terrain.WATER and not placed.as_boat and kind not in (Kind.BOAT, Kind.COVER):
        raise BadInput(f"{name} is on water but is no boat; add `as boat` if taiyaki placed it")
