"""Hanami's part of an export: dealing the tiles that a record does not show, and solutions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.catalogue import Basis
from rules.hanami import steps
from rules.hanami.engine import hand
from rules.hanami.engine.pieces import Pieces
from rules.hanami.engine.referee import adjudicate
from rules.hanami.model import HAND_SIZE, Position
from rules.hanami.steps import Action, Turn
from rules.hanami.tiles import Kind, Tile
from rules.hanami.views.export import export_actions, export_tile
from solver.export.game import GameExporter
from solver.hanami import simplifying
from solver.hanami.answer import Solution
from solver.solving import Solved


@dataclass(eq=False)
class _Slot:
    """One place in a hand or a pile, whose tile may still be open."""

    tile: Tile | None = None


class _Deal:
    """One player's hand and pile, with each unseen tile fixed when the play first needs it."""

    def __init__(self, position: Position, player: str, play: Sequence[Turn]) -> None:
        self.move_tile = position.tile_set.by_name.get(Kind.MOVE)
        self.spare = hand.rest(Pieces(replace(position, to_move=player)))
        listed = player in position.hands
        held = position.hands[player] if listed else (None,) * min(HAND_SIZE, self.spare.total())
        unseen_pile = (None,) * (self.spare.total() - held.count(None))
        pile = position.piles.get(player, unseen_pile) if listed else unseen_pile
        self.hand, self.pile = [*map(_Slot, held)], [*map(_Slot, pile)]
        self._follow([turn for turn in play if turn.player == player])

    def _follow(self, turns: Sequence[Turn]) -> None:
        held, pile = self.hand.copy(), self.pile.copy()
        for turn in turns:
            for action in turn.actions:
                if tile := self._tile_played(action):
                    self._play(tile, held)
                if not isinstance(action, steps.Place | steps.Dango):
                    continue
                if action.tile.kind is Kind.DRAW and pile:
                    self._fix(pile[0], action.drawing)
                    held.append(pile.pop(0))
            while pile and len(held) < HAND_SIZE:
                held.append(pile.pop(0))

    def _tile_played(self, action: Action) -> Tile | None:
        if isinstance(action, steps.Place | steps.Dango | steps.Taiyaki):
            return action.tile
        return self.move_tile if isinstance(action, steps.Move) else None

    def _play(self, tile: Tile, held: list[_Slot]) -> None:
        slots = [slot for wanted in (tile, None) for slot in held if slot.tile == wanted]
        if slots:
            self._fix(slots[0], tile)
            held.remove(slots[0])

    def _fix(self, slot: _Slot, tile: Tile | None) -> None:
        if tile and slot.tile is None and self.spare[tile]:
            slot.tile = tile
            self.spare -= Counter([tile])

    def filled(self, start: int) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
        """The hand and the pile. The open slots take the spare tiles in turn, from `start`."""
        spare = [*self.spare.elements()]
        supply = iter(spare[start:] + spare[:start])

        def tiles(slots: list[_Slot]) -> tuple[Tile, ...]:
            return tuple(filter(None, (slot.tile or next(supply, None) for slot in slots)))

        return tiles(self.hand), tiles(self.pile)


_RULES_DECIDING = {
    "awards": ("strength", "tie", "surrounded"),
    "over": ("end", "stalemate"),
    "winners": ("majority", "other-tokens", "all-tokens", "shared"),
    **dict.fromkeys(("position.collected", "position.tokens"), ("strength", "tie", "surrounded")),
    **dict.fromkeys(("position.hands", "position.piles"), ("refill",)),
    "position.ties": ("tie",),
    "position.passes": ("stalemate",),
    "position.to_move": ("turn-order",),
    "position.abilities": ("ability",),
}


class HanamiExporter(GameExporter[Position, Turn, Solution]):
    counts = frozenset({"collected"})
    rules_deciding = _RULES_DECIDING
    special_rules = staticmethod(simplifying.special_rules)
    simpler = staticmethod(simplifying.simpler)

    def with_hands_listed(self, position: Position, play: Sequence[Turn]) -> Iterator[Position]:
        deals = {player: _Deal(position, player, play) for player in position.players}
        for start in range(len(position.tile_set.tiles)):
            filled = {player: deal.filled(start) for player, deal in deals.items()}
            yield replace(
                position,
                hands={player: held for player, (held, _) in filled.items()},
                piles={player: pile for player, (_, pile) in filled.items()},
            )

    def question(self, position: Position) -> dict[str, Any]:
        return {"player": position.to_move}

    def solution(self, solution: Solution) -> dict[str, Any]:
        then = [
            {"drawn": export_tile(tile), "actions": export_actions(rest)}
            for tile, rest in sorted((solution.then or {}).items())
        ]
        return {"actions": export_actions(solution.actions), "then": then}

    def rests_on(self, position: Position, solved: Solved[Solution]) -> Iterator[Basis]:
        mover = position.to_move
        for solution in solved.solutions:
            if solution.then is None:
                yield from adjudicate(position, [Turn(mover, solution.actions)]).rests_on
            for drawn, rest in (solution.then or {}).items():
                stacked = replace(position, piles={**position.piles, mover: (drawn,)})
                yield from adjudicate(stacked, [Turn(mover, solution.actions + rest)]).rests_on


EXPORTER = HanamiExporter()
