"""Warnings: what a real game could not reach, and what is probably a typing mistake."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.english import counted, listed
from rules.hanami.model import HAND_SIZE, Ability, Position
from rules.hanami.steps import Turn
from rules.hanami.tiles import SPECIAL, TOKENS, TYPED, Kind, Tile
from rules.hanami.vocabulary import read_space
from rules.reading.node import Fields

_GAPS_NAMED = 6
_Warning = tuple[str, str]  # the key or space that it concerns, and the cause


def warn_if_implausible(position: Position, play: Sequence[Turn], fields: Fields) -> None:
    nodes = {read_space(key.text()): tile for key, tile in fields["tiles"].pairs()}
    warnings = [
        *_token_warnings(position),
        *_board_warnings(position, play),
        *_missing_tiles(position),
    ]
    for player in position.players:
        warnings += _tile_warnings(position, player)
    for where, cause in warnings:
        (nodes.get(where) or fields[where]).warn(cause)


def _token_warnings(position: Position) -> Iterator[_Warning]:
    in_parks = Counter(token for held in position.tokens.values() for token in held)
    totals = in_parks + Counter(position.ties)
    for counts in position.collected.values():
        totals.update(counts)
    in_box = position.tokens_per_type
    fills_own_board = totals.total() == sum(position.board.parks.values())
    if position.board.layout.name or not fills_own_board:
        wrong = [
            f"{totals[token]} {token}"
            for token in TOKENS
            if totals[token] > in_box or (totals[token] < in_box and not position.partial)
        ]
        if wrong:
            usual = f"{len(position.players)} players use {in_box} of each"
            yield "tokens", f"there are {listed(wrong)} in all; {usual}"
    if not position.partial and (gone := [token for token in TOKENS if not in_parks[token]]):
        cause = f"no {listed(gone, 'or')} is left in the parks, which ends the game"
        yield "tokens", f"{cause}; add `partial: true` if this is a cut-out"


def _tile_warnings(position: Position, player: str) -> Iterator[_Warning]:
    hand = position.hands.get(player)
    owned: Counter[Tile] = Counter(filter(None, hand or ()))
    owned.update(position.piles.get(player, ()))
    for placed in position.tiles.values():
        if placed.owner == player:
            owned.update(filter(None, (placed.tile, placed.under)))
    in_set = Counter(position.tile_set.tiles)
    for tile in owned - in_set:
        where = "tiles" if any(p.tile == tile for p in position.tiles.values()) else "hands"
        yield where, f"{player} has {owned[tile]} of `{tile}`, but a set has {in_set[tile]}"
    if hand is None:
        if player in position.piles:
            yield "piles", f"{player}'s pile has no effect, since their hand is not listed"
        return
    if len(hand) > HAND_SIZE:
        yield "hands", f"{player} holds {len(hand)} tiles, but a hand has {HAND_SIZE}"
    missing = in_set - owned
    unexplained = missing.total() - hand.count(None)
    first_game = set(missing) == {tile for tile in in_set if tile.kind in SPECIAL}
    if unexplained < 0:
        yield "hands", f"{player} holds more `?` tiles than the set has left"
    elif unexplained and player in position.piles and not position.partial and not first_game:
        lacks = f"{counted(unexplained, 'tile')} of {player}'s set"
        yield "piles", f"the board, the hand and the pile leave out {lacks}"


def _board_warnings(position: Position, play: Sequence[Turn]) -> Iterator[_Warning]:
    board = position.board
    faced = {
        board.ring[space][placed.facing]
        for space, placed in position.tiles.items()
        if placed.facing is not None
    }
    limit = position.ability_limits[Ability.RAINY_DAY]
    named = {word.rstrip(",") for turn in play for word in str(turn).split()}
    for space, placed in position.tiles.items():
        weak = placed.tile.kind in TYPED and placed.tile.strength <= limit
        if placed.face_down and not (weak or placed.as_boat or placed.tile.kind is Kind.BOAT):
            yield space, f"no ability could have turned the {placed.tile} at {space} face down"
        touches_park = any(near in board.parks for near in board.graph[space])
        if position.partial and not touches_park and space not in faced and space not in named:
            yield space, f"the tile at {space} touches no park, and no copy faces it"


def _missing_tiles(position: Position) -> Iterator[_Warning]:
    """Warn of empty land beside an emptied park, which only the bicycle can leave."""
    board = position.board
    awarded = position.ties or any(position.collected.values())
    parks: dict[str, list[str]] = {}
    for park in () if position.partial else board.parks:
        empty = [space for space in board.land_around[park] if space not in position.tiles]
        if park not in position.tokens and (awarded or len(empty) < len(board.land_around[park])):
            for space in empty:
                parks.setdefault(space, []).append(park)
    spent = len(position.abilities) < len(position.players)
    excluded = {Ability.TORII, Ability.BICYCLE}.intersection(position.abilities.values())
    may_have_slid = spent and not excluded and len(parks) == 1
    listed_tiles = sum(map(len, (*position.hands.values(), *position.piles.values())))
    listed_tiles += sum(1 + bool(placed.under) for placed in position.tiles.values())
    all_there = listed_tiles == len(position.tile_set.tiles) * len(position.players)
    if not parks or (may_have_slid and all_there):
        return
    gaps = [f"{space} (beside {listed(near)})" for space, near in parks.items()]
    if len(gaps) > _GAPS_NAMED:
        gaps[_GAPS_NAMED - 1 :] = [f"{len(gaps) - _GAPS_NAMED + 1} more spaces"]
    yield (
        "tiles",
        f"no tile is at {listed(gaps)}, but a park is emptied only once all its land is filled; "
        f"was a tile or a token left out{', or did the bicycle move it' * may_have_slid}?",
    )
