"""A whole game that leads to a position: its turns, its set-up and its deal.

Any order of play gives the same awards, so long as no park is surrounded before every tile that
counts there is in place. The tiles are then dealt in the order in which they are played.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import dist
from random import Random
from typing import NamedTuple

from puzzles.hanami.actions import SPECIAL_KINDS, tile_of
from puzzles.hanami.compose.backfill import swapped_tokens
from puzzles.hanami.compose.draft import Tokens, parks_beside, unplayed
from puzzles.hanami.grade.themes import RECIPE_ABILITIES
from rules.hanami import steps
from rules.hanami.board import Space, coordinates
from rules.hanami.engine import contest, setup
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Action, Turn, spaces_of
from rules.hanami.tiles import Kind

_ATTEMPTS = 30
_LONGEST_TURN = 3
_CHANCE_OF_A_RIVALS_SWAP = 0.7
_SWAPS = (Ability.TORII, Ability.FRUIT_SANDWICH)


class ProofGame(NamedTuple):
    start: Position
    play: tuple[Turn, ...]


def turn_order(position: Position) -> list[str] | None:
    """Who moved in each turn of the shortest game that places these tiles, if any game does."""
    slow, every = Counter[str](), Counter[str]()
    for placed in position.tiles.values():
        for tile in filter(None, (placed.tile, placed.under)):
            slow[placed.owner] += not tile.fast
            every[placed.owner] += 1
    players = position.players
    order: list[str] = []
    turns = dict.fromkeys(players, 0)
    while any(turns[player] < slow[player] for player in players):
        player = players[(players.index(position.to_move) - len(order) - 1) % len(players)]
        order.append(player)
        turns[player] += 1
    return order[::-1] if all(turns[player] <= every[player] for player in players) else None


def proof_game_for(position: Position, tokens: Tokens, random: Random) -> ProofGame | None:
    """A game that leads to the position, or None if none is found.

    `tokens` is what each park held when it was resolved, or holds now.
    """
    order = turn_order(position)
    for _ in range(_ATTEMPTS if order else 0):
        schedule = _Schedule(position, random)
        if play := schedule.play(order or []):
            return _with_set_up(position, tokens, play, schedule.open_parks, random)
    return None


class _Placement(NamedTuple):
    action: Action
    fast: bool
    settles: tuple[Space, ...]  # the spaces that it gives their last tile


class _Schedule:
    """One attempt to order the placements into turns.

    Each player's placements form chains, since a cover or a move must follow the tile it takes.
    """

    def __init__(self, position: Position, random: Random) -> None:
        self.position, self.random = position, random
        self.board, self.beside = position.board, parks_beside(position.board)
        self.filled: set[Space] = set()
        self.fresh: set[Space] = set()  # filled in this turn
        self.unsettled = set(position.tiles)
        self.open_parks: list[list[Space]] = []  # before each turn
        self.counts_at = {
            park: {
                space
                for tile in contest.touching(self.board, position.tiles, park)
                for space in (tile.space, tile.faced_space)
            }
            for park in self.board.parks
        }
        self.chains = {player: self._chains(player) for player in position.players}

    def _chains(self, player: str) -> list[list[_Placement]]:
        own = {at: placed for at, placed in self.position.tiles.items() if placed.owner == player}
        chains = {}
        for space, placed in own.items():
            faced = None if placed.facing is None else self.board.ring[space][placed.facing]
            last = _Placement(steps.Place(placed.tile, space, faced), placed.tile.fast, (space,))
            under = placed.under
            chains[space] = (
                [_Placement(steps.Place(under, space), under.fast, ()), last] if under else [last]
            )
        for space, placed in own.items():
            if placed.tile.kind is Kind.MOVE:
                plain = (at for at in own if own[at].tile.kind not in SPECIAL_KINDS)
                movable = [at for at in plain if not own[at].tile.fast and at in chains]
                if not movable:
                    return []  # its tiles stay unsettled, so that this attempt fails
                target = self.random.choice(movable)
                first = _Placement(steps.Place(own[target].tile, space), False, ())
                chains[space] = [
                    first,
                    _Placement(steps.Move(space, target), False, (space, target)),
                ]
                del chains[target]
        # Play drifts towards the parks that are left.
        last_park = coordinates(next(iter(self.position.tokens)))

        def urgency(space: Space) -> float:
            far = min(dist(coordinates(space), last_park), 8)
            return far + 8 * self.random.random() + 4 * len(chains[space])

        return [chains[space] for space in sorted(chains, key=urgency, reverse=True)]

    def play(self, order: Sequence[str]) -> list[Turn] | None:
        turns = []
        for index, player in enumerate(order):
            land = self.board.land_sets
            self.open_parks.append([park for park in land if not land[park] <= self.filled])
            if not (actions := self._turn(player, order[index + 1 :].count(player))):
                return None
            turns.append(Turn(player, tuple(actions)))
        return None if self.unsettled else turns

    def _turn(self, player: str, turns_after: int) -> list[Action]:
        left = [step for chain in self.chains[player] for step in chain]
        slow = sum(not step.fast for step in left)
        actions = []
        self.fresh.clear()
        if self.random.random() * (turns_after + 1) < slow + 1:
            actions += self._take(player, fast=False)
        spare = len(left) - len(actions) - turns_after
        while spare > 0 and len(actions) < _LONGEST_TURN:
            if actions and self.random.random() * turns_after > 1.3 * spare / len(actions):
                break
            if not (taken := self._take(player, fast=True)):
                break
            actions, spare = actions + taken, spare - 1
        return actions or self._take(player, fast=False)

    def _take(self, player: str, fast: bool) -> list[Action]:
        """The next placement, if any, that surrounds no park before its tiles are all down."""
        for chain in self.chains[player]:
            if chain and chain[0].fast == fast and not self._is_too_soon(chain[0]):
                step = chain.pop(0)
                self.filled.update(spaces_of(step.action))
                self.fresh.update(spaces_of(step.action))
                self.unsettled.difference_update(step.settles)
                return [step.action]
        return []

    def _is_too_soon(self, step: _Placement) -> bool:
        space = spaces_of(step.action)[-1]
        if space in self.fresh and self.position.options.same_turn_target == "forbidden":
            return True
        return any(
            self.board.land_sets[park] - self.filled == {space}
            and (self.counts_at[park] & self.unsettled).difference(step.settles)
            for park in self.beside[space]
        )


def _with_set_up(
    position: Position,
    tokens: Tokens,
    play: list[Turn],
    open_parks: Sequence[Sequence[Space]],
    random: Random,
) -> ProofGame | None:
    """The game with its set-up and deal, and some token swaps put into its turns.

    A hero with no ability left must have spent a torii. Swaps are undone, the last first.
    """
    hero = position.to_move
    abilities = _abilities(position, random)
    swappers = {
        player
        for player, ability in abilities.items()
        if ability in _SWAPS and player != hero and random.random() < _CHANCE_OF_A_RIVALS_SWAP
    }
    swappers.update({hero} - position.abilities.keys())
    for index, turn in reversed(list(enumerate(play))):
        if turn.player in swappers and random.random() < 0.5:
            first, second = random.choices(open_parks[index], k=2)
            if before := swapped_tokens(tokens, first, second, random):
                [out], [into] = ({*before[park]} - {*tokens[park]} for park in (first, second))
                swap = steps.SwapTokens(abilities[turn.player], out, first, into, second)
                play[index] = Turn(turn.player, (swap, *turn.actions))
                tokens = {**tokens, **before}
                swappers.remove(turn.player)
    if hero in swappers:
        return None
    orders = {}
    for player in position.players:
        actions = (action for turn in play if turn.player == player for action in turn.actions)
        hand = list(filter(None, position.hands.get(player, ())))
        pile = list(
            (
                Counter(unplayed(position.tile_set, position.tiles, player)) - Counter(hand)
            ).elements()
        )
        random.shuffle(pile)
        orders[player] = [*filter(None, map(tile_of, actions)), *hand, *pile]
    start = setup.set_up(position.board, position.tile_set, tokens, orders, abilities)
    return ProofGame(replace(start, to_move=play[0].player), tuple(play))


def _abilities(position: Position, random: Random) -> Mapping[str, Ability]:
    """Each player's ability: toriis for all, or else different cards, the hero's among them."""
    own = position.abilities.get(position.to_move, Ability.TORII)
    if own is Ability.TORII:
        return dict.fromkeys(position.players, own)
    cards = [card for card in RECIPE_ABILITIES if card not in (own, Ability.TORII)]
    dealt = zip(position.players, random.sample(cards, len(position.players)), strict=True)
    return dict(dealt) | {position.to_move: own}
