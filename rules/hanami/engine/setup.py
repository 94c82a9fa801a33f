"""Setting up a game: the tokens, the tiles and the abilities."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from random import Random

from rules.english import counted, quoted
from rules.errors import BadInput
from rules.hanami.board import Board, Space
from rules.hanami.box import HanamiBox
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.model import HAND_SIZE, Ability, Position
from rules.hanami.tiles import TOKENS, Tile, TileSet, Token

COLOURS = ("blue", "green", "yellow", "red")
_GROUPS = [frozenset(group) for size in (1, 2, 3) for group in combinations(TOKENS, size)]


def lack_of_room(board: Board, per_type: int) -> str:
    """Return why a board's parks cannot take this many tokens of each type, or nothing."""
    room, tokens = sum(board.parks.values()), per_type * len(TOKENS)
    if room >= tokens:
        return ""
    return (
        f"the map {f'`{board.layout.name}` ' if board.layout.name else ''}is too small for "
        f"{board.players} players: its parks have room for {counted(room, 'token')}, but "
        f"{tokens} are used, {per_type} of each type; correct the map or `token_counts`"
    )


def roomy_boards(box: HanamiBox, players: int) -> list[Board]:
    """Return the boards of a box that have room for its tokens."""
    boards = (box.board(name, players) for name in box.board_names)
    return [board for board in boards if not lack_of_room(board, box.token_counts[players])]


def playable_boards(box: HanamiBox, players: int) -> list[Board]:
    """Return `roomy_boards`. It is bad input to have none."""
    if boards := roomy_boards(box, players):
        return boards
    cause = lack_of_room(box.board(box.board_names[-1], players), box.token_counts[players])
    raise BadInput(f"{quoted(box.name)} cannot make a game: {cause}")


class TokenDraft:
    """Fills the parks one token at a time, never leaving a token with nowhere to go.

    The supply is `per_type` of each type, or else a third of the parks' room.
    """

    def __init__(self, board: Board, per_type: int | None = None) -> None:
        self.board = board
        if per_type and (cause := lack_of_room(board, per_type)):
            raise IllegalAction("tokens", cause)
        total = per_type * len(TOKENS) if per_type else sum(board.parks.values())
        self.supply = Counter(TOKENS[index % len(TOKENS)] for index in range(total))
        self.tokens: dict[Space, tuple[Token, ...]] = dict.fromkeys(board.parks, ())
        self._room_for = {
            group: sum(self._room(park, (), group) for park in board.parks) for group in _GROUPS
        }

    def _room(self, park: Space, held: tuple[Token, ...], group: frozenset[Token]) -> int:
        return min(self.board.parks[park] - len(held), len(group.difference(held)))

    def place(self, token: Token, park: Space) -> None:
        """Put a token in a park, or raise `IllegalAction` and change nothing."""
        held = self.tokens.get(park)
        if held is None:
            raise IllegalAction("token-draft", f"{park} is not a park in play")
        if not self.supply[token]:
            raise IllegalAction("token-draft", f"every {token} token is already placed")
        if len(held) == self.board.parks[park] or token in held:
            cause = f"already holds {token}" if token in held else "is full"
            raise IllegalAction("token-draft", f"the park at {park} {cause}")
        after = (*held, token)
        room_for = {
            group: room - self._room(park, held, group) + self._room(park, after, group)
            for group, room in self._room_for.items()
        }
        supply = self.supply - Counter([token])
        # Hall's condition: the rest fit exactly if no group of types outnumbers its room.
        if any(sum(supply[t] for t in group) > room for group, room in room_for.items()):
            reason = f"with {token} at {park}, the remaining tokens could not all be placed"
            raise IllegalAction("token-draft", reason, "dead-end")
        self.tokens[park], self.supply, self._room_for = after, supply, room_for

    def finish(self, random: Random, largest_first: bool = True) -> dict[Space, tuple[Token, ...]]:
        """Place the remaining tokens at random: park by park, or in any order as in a draft."""
        size = self.board.parks
        slots = [park for park, held in self.tokens.items() for _ in range(size[park] - len(held))]
        random.shuffle(slots)
        if largest_first:
            slots.sort(key=lambda park: -size[park])
        for park in slots:
            refused: set[Token] = set()
            while self.supply.keys() - refused:  # a map with room to spare leaves places empty
                [token] = random.choices(TOKENS, [self.supply[token] for token in TOKENS])
                with suppress(IllegalAction):
                    self.place(token, park)
                    break
                refused.add(token)
        return {park: tuple(sorted(held)) for park, held in self.tokens.items()}


def deal(tile_set: TileSet, random: Random, chosen: Sequence[Tile] = ()) -> list[Tile]:
    """Return a player's tiles in the order of drawing, starting with any that they chose."""
    others = list(tile_set.tiles)
    if len(chosen) > HAND_SIZE:
        raise IllegalAction("start-strong", f"a player picks {HAND_SIZE} tiles, not {len(chosen)}")
    for tile in chosen:
        if tile not in others:
            raise IllegalAction("start-strong", f"the set has too few of `{tile}`")
        others.remove(tile)
    random.shuffle(others)
    return [*chosen, *others]


def deal_abilities(players: Sequence[str], random: Random) -> dict[str, Ability]:
    """Return each player's ability: they are dealt two, never torii, and keep the first."""
    cards = [ability for ability in Ability if ability is not Ability.TORII]
    random.shuffle(cards)
    return {player: cards[2 * seat] for seat, player in enumerate(players)}


def set_up(
    board: Board,
    tile_set: TileSet,
    tokens: Mapping[Space, tuple[Token, ...]],
    dealt: Mapping[str, Sequence[Tile]],
    abilities: Mapping[str, Ability],
) -> Position:
    players = tuple(dealt)
    return Position(
        board,
        players,
        players[0],
        tokens=tokens,
        hands={player: tuple(tiles[:HAND_SIZE]) for player, tiles in dealt.items()},
        piles={player: tuple(tiles[HAND_SIZE:]) for player, tiles in dealt.items()},
        collected={player: {} for player in players},
        abilities=abilities,
        tile_set=tile_set,
    )
