"""What is in a Hanami box. Data only."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.box import Box
from rules.hanami.board import BUILT_IN, Board, Layout, built_in_board
from rules.hanami.model import ABILITY_LIMITS, TOKENS_PER_TYPE, Ability, Options, Position
from rules.hanami.tiles import TileSet, standard_tiles


def board_part(name: str) -> str:
    """The part of a box that is the board of this name."""
    return f"boards.{name}"


@dataclass(frozen=True, kw_only=True)
class HanamiBox(Box):
    """Its parts are `tile_set`, `token_counts`, and each board, limited ability and option."""

    game: str = "hanami"
    tile_set: TileSet = field(default_factory=standard_tiles)
    boards: Mapping[str, Layout] = field(default_factory=dict)  # that replace or add to ours
    token_counts: Mapping[int, int] = field(default_factory=TOKENS_PER_TYPE.copy)
    ability_limits: Mapping[Ability, int] = field(default_factory=ABILITY_LIMITS.copy)
    options: Options = field(default_factory=Options)

    @classmethod
    def of(cls, position: Position) -> "HanamiBox":
        """The box that a position is played with. Of the boards, it knows only the one in use."""
        layout = position.board.layout
        supplied = "board" in position.sources or not layout.is_ours
        return cls(
            tile_set=position.tile_set,
            boards={layout.name: layout} if layout.name and supplied else {},
            token_counts=position.token_counts,
            ability_limits=position.ability_limits,
            options=position.options,
            sources=position.sources,
        )

    def replaces(self, part: str) -> bool:
        parts = map(board_part, BUILT_IN) if part == "board" else [part]
        return all(each in self.sources for each in parts)

    @property
    def board_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*BUILT_IN, *self.boards)))

    def board(self, name: str, players: int) -> Board:
        if name in self.boards:
            return self.boards[name].board(players)
        return built_in_board(name, players)

    def tokens_for(self, board: Board) -> int | None:
        """How many tokens of each type are dealt onto a board. None: as many as fill it."""
        counted = board.layout.name or "token_counts" in self.sources
        return self.token_counts[board.players] if counted else None

    def equip(self, position: Position) -> Position:
        """The position, played with this box. Its board and its pieces stay as they are."""
        sources = {key: name for key, name in self.sources.items() if not key.startswith("board")}
        if (part := board_part(position.board.layout.name or "")) in self.sources:
            sources["board"] = sources[part] = self.sources[part]  # rules cite it as `board`
        return replace(
            position,
            tile_set=self.tile_set,
            token_counts=self.token_counts,
            ability_limits=self.ability_limits,
            options=self.options,
            sources=sources,
        )
