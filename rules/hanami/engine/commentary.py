"""The events of a ruling, and the readings and reported components on which it rests."""

from collections.abc import Sequence
from typing import Any

from rules.catalogue import Basis
from rules.english import listed
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.catalogue import catalogue
from rules.hanami.engine import contest, ending, scoring
from rules.hanami.engine.contest import Contest, Touching
from rules.hanami.engine.pieces import IllegalAction, Pieces
from rules.hanami.engine.reasons import contest_event, score_events
from rules.hanami.model import TIE_SPACES, Ability, Position
from rules.hanami.steps import Action, Turn
from rules.hanami.tiles import Kind
from rules.ruling import Award, Event

_FEW_PARKS = 3
_WILD = (Kind.CAT, Kind.BOAT, Kind.DRAW)


class Commentary:
    """Collects a ruling's events, awards and bases while the referee plays its turns."""

    def __init__(self, position: Position) -> None:
        self.start = position
        self.step = 0
        self.events: list[Event] = []
        self.awarded: list[Award] = []
        self.rests_on: dict[Basis, None] = {}
        self.tied = len(position.ties)
        self.changed: set[Space] = set()  # whose tile was moved away or covered
        self.last_placed: Sequence[Space] = ()  # where the last turn placed tiles
        if position.board.layout.name:
            self.rest_on("area", "map")

    def rest_on(self, rule: str, *details: str) -> None:
        self.rests_on |= dict.fromkeys(catalogue().basis(rule, detail) for detail in details)

    def add_event(self, rule: str, text: str, **figures: Any) -> None:
        self.events.append(Event(rule, text, figures, self.step))

    def turn(self, turn: Turn, before: Pieces, placed: Pieces) -> None:
        """Record a legal turn. `placed` is the state after its actions, and before its awards."""
        self.step += 1
        self.last_placed = [at for at, tile in placed.tiles.items() if before.tiles.get(at) != tile]
        actions = [str(action) for action in turn.actions]
        self.add_event("turn-order", f"{turn.player}: {turn}", player=turn.player, actions=actions)
        for action in turn.actions:
            self._action(action, placed)
        if placed.took_fresh:
            self.rest_on("same-turn-target", "target")
        if not placed.fresh:
            self.rest_on("must-place", "pass")
            self.add_event("must-place", f"{turn.player} can place no tile, and passes.")

    def _action(self, action: Action, placed: Pieces) -> None:
        if isinstance(action, steps.Move):
            self.changed.add(action.source)
            self.add_event("move", f"The tile at {action.source} goes to {action.target}.")
            if placed.tiles[action.target].facing is not None or action.facing is not None:
                self.rest_on("move", "copy")
        elif isinstance(action, steps.Place):
            if action.tile.kind is Kind.COVER:
                self.changed.add(action.space)
                space, strength = action.space, action.tile.strength
                text = f"{space} is now a cat of strength {strength}."
                self.add_event("cover", text, space=space, strength=strength)
            elif action.tile.kind is Kind.DRAW:
                self.add_event("draw", f"{placed.mover} draws at once, if their pile has a tile.")
        elif not isinstance(action, steps.Pass):
            self.add_event(action.ability.value, f"{placed.mover} has now used {action.ability}.")
            self._rest_on_ability(action.ability)
            if isinstance(action, steps.SwapTokens) and action.first == action.second:
                self.rest_on("torii", "same-type")
            if isinstance(action, steps.Bicycle):
                self.changed.add(action.source)
            if isinstance(action, steps.GreenTea):
                self.changed |= {action.first, action.second}

    def _rest_on_ability(self, ability: Ability) -> None:
        if ability is not Ability.TORII:
            self.rest_on(ability, "card", "fine-print")

    def illegal(self, error: IllegalAction, turn: Turn) -> None:
        if error.detail:
            self.rest_on(error.rule, error.detail)
        if error.rule in tuple(Ability):
            self._rest_on_ability(Ability(error.rule))
        if error.rule == "copy-aim" and any(isinstance(a, steps.Move) for a in turn.actions):
            self.rest_on("move", "copy")

    def awards(self, contests: Sequence[Contest]) -> None:
        for index, result in enumerate(contests):
            if index == 0 or contests[index - 1].park != result.park:
                text = f"{result.park} is surrounded: no land space next to it is empty."
                self.add_event("surrounded", text, park=result.park, empty=[])
                for tile in result.touching:
                    self._rest_on_tile(tile)
            self.events.append(contest_event(result, self.step))
            self.awarded.append(Award(self.step, f"{result.token} at {result.park}", result.winner))
            self.tied += result.winner is None
            if result.winner is None and self.tied > TIE_SPACES:
                self.rest_on("tie", "overflow")

    def _rest_on_tile(self, tile: Touching) -> None:
        for placed in filter(None, (tile.placed, tile.faced)):
            if self.start.sources.get("tile_set") or placed.tile.kind in _WILD:
                self.rest_on("strength", "wild")
            if placed.as_boat:
                self._rest_on_ability(Ability.TAIYAKI)
            elif placed.face_down:
                boat = placed.tile.kind is Kind.BOAT
                self._rest_on_ability(Ability.AKKOROKAMUI if boat else Ability.RAINY_DAY)
        if tile.faced and tile.faced.face_down:
            self.rest_on("copy", "face-down")
        if tile.faced_space in self.changed or (tile.faced and tile.faced.under):
            self.rest_on("copy", "changed")

    def open_parks(self, pieces: Pieces) -> None:
        """Say why the parks that a dispute may be about were not resolved."""
        board = pieces.board
        for park in sorted(pieces.tokens, key=board.order.__getitem__):
            gaps = contest.gaps(board, pieces.tiles, park)
            touched = any(space in board.neighbours[park] for space in self.last_placed)
            if touched or len(pieces.tokens) <= _FEW_PARKS or (not self.step and len(gaps) == 1):
                empty = f"{listed(gaps)} {'is' if len(gaps) == 1 else 'are'} empty"
                self.add_event(
                    "surrounded", f"{park} is not surrounded: {empty}.", park=park, empty=gaps
                )

    def end(self, pieces: Pieces) -> None:
        for reason in pieces.endings:
            if reason == ending.STALEMATE:
                self.rest_on("stalemate", "passes")
                text = "The game is over: every player has passed in a row."
                self.add_event("stalemate", text, cause="all-passed")
            elif reason == ending.TIES_FULL:
                self.add_event(
                    "end", "The game is over: the four tie spaces are full.", cause=reason
                )
            else:
                text = f"The game is over: no {reason} is left in the parks."
                self.add_event("end", text, cause="type-gone", token=str(reason))
        self.events += score_events(pieces.collected, scoring.score(pieces.collected), self.step)
