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
from rules.hanami.tiles import Kind, standard_tiles
from rules.ruling import Award, Event

_FEW_PARKS = 3


class Commentary:
    def __init__(self, position: Position) -> None:
        self.start = position
        self.step = 0
        self.events: list[Event] = []
        self.awarded: list[Award] = []
        self.rests_on: dict[Basis, None] = {}
        self.tied = len(position.ties)
        self.disturbed: set[Space] = set()  # whose tile was moved away or covered
        self.latest: Sequence[Space] = ()  # where the last turn placed tiles
        if position.board.layout.name:
            self.rely("area", "map")

    def rely(self, rule: str, *details: str) -> None:
        self.rests_on |= dict.fromkeys(catalogue().basis(rule, detail) for detail in details)

    def say(self, rule: str, text: str, **figures: Any) -> None:
        self.events.append(Event(rule, text, figures, self.step))

    def turn(self, turn: Turn, before: Pieces, placed: Pieces) -> None:
        """`placed` is the state after the turn's actions, and before its awards."""
        self.step += 1
        self.latest = [at for at, tile in placed.tiles.items() if before.tiles.get(at) != tile]
        actions = [str(action) for action in turn.actions]
        self.say("turn-order", f"{turn.player}: {turn}", player=turn.player, actions=actions)
        for action in turn.actions:
            self._action(action, placed)
        if placed.took_fresh:
            self.rely("same-turn-target", "target")
        if not placed.fresh:
            self.rely("must-place", "pass")
            self.say("must-place", f"{turn.player} can place no tile, and passes.")

    def _action(self, action: Action, placed: Pieces) -> None:
        if isinstance(action, steps.Move):
            self.disturbed.add(action.source)
            self.say("move", f"The tile at {action.source} goes to {action.target}.")
            if placed.tiles[action.target].facing is not None or action.facing is not None:
                self.rely("move", "copy")
        elif isinstance(action, steps.Place):
            if action.tile.kind is Kind.COVER:
                self.disturbed.add(action.space)
                space, strength = action.space, action.tile.strength
                text = f"{space} is now a cat of strength {strength}."
                self.say("cover", text, space=space, strength=strength)
            elif action.tile.kind is Kind.DRAW:
                self.say("draw", f"{placed.mover} draws at once, if their pile has a tile.")
        elif not isinstance(action, steps.Pass):
            self.say(action.ability.value, f"{placed.mover} has now used {action.ability}.")
            self._rely_on_ability(action.ability)
            if isinstance(action, steps.SwapTokens) and action.first == action.second:
                self.rely("torii", "same-type")
            if isinstance(action, steps.Bicycle):
                self.disturbed.add(action.source)
            if isinstance(action, steps.GreenTea):
                self.disturbed |= {action.first, action.second}

    def _rely_on_ability(self, ability: Ability) -> None:
        if ability is not Ability.TORII:
            self.rely(ability, "card", "fine-print")

    def breach(self, breach: IllegalAction, turn: Turn) -> None:
        own_set = self.start.tile_set != standard_tiles()
        if breach.detail and not (breach.detail == "tiles" and own_set):
            self.rely(breach.rule, breach.detail)
        if breach.rule in tuple(Ability):
            self._rely_on_ability(Ability(breach.rule))
        if breach.rule == "copy-aim" and any(isinstance(a, steps.Move) for a in turn.actions):
            self.rely("move", "copy")

    def awards(self, contests: Sequence[Contest]) -> None:
        for index, result in enumerate(contests):
            if index == 0 or contests[index - 1].park != result.park:
                text = f"{result.park} is surrounded: no land space next to it is empty."
                self.say("surrounded", text, park=result.park, empty=[])
                for tile in result.touching:
                    self._rely_on_tile(tile)
            self.events.append(contest_event(result, self.step))
            self.awarded.append(Award(self.step, f"{result.token} at {result.park}", result.winner))
            self.tied += result.winner is None
            if result.winner is None and self.tied > TIE_SPACES:
                self.rely("tie", "overflow")

    def _rely_on_tile(self, tile: Touching) -> None:
        for placed in filter(None, (tile.placed, tile.faced)):
            wild = placed.tile.kind in (Kind.CAT, Kind.BOAT, Kind.DRAW)
            if wild and self.start.tile_set == standard_tiles():
                self.rely("strength", "wild")
            if placed.as_boat:
                self._rely_on_ability(Ability.TAIYAKI)
            elif placed.face_down:
                boat = placed.tile.kind is Kind.BOAT
                self._rely_on_ability(Ability.AKKOROKAMUI if boat else Ability.RAINY_DAY)
        if tile.faced and tile.faced.face_down:
            self.rely("copy", "face-down")
        if tile.faced_space in self.disturbed or (tile.faced and tile.faced.under):
            self.rely("copy", "changed")

    def open_parks(self, pieces: Pieces) -> None:
        """Say why the parks that a dispute may be about were not resolved."""
        board = pieces.board
        for park in sorted(pieces.tokens, key=board.order.__getitem__):
            gaps = contest.gaps(board, pieces.tiles, park)
            touched = any(space in board.neighbours[park] for space in self.latest)
            if touched or len(pieces.tokens) <= _FEW_PARKS or (not self.step and len(gaps) == 1):
                empty = f"{listed(gaps)} {'is' if len(gaps) == 1 else 'are'} empty"
                self.say("surrounded", f"{park} is not surrounded: {empty}.", park=park, empty=gaps)

    def end(self, pieces: Pieces) -> None:
        for reason in pieces.endings:
            if reason == ending.STALEMATE:
                self.rely("stalemate", "passes")
                text = "The game is over: every player has passed in a row."
                self.say("stalemate", text, cause="all-passed")
            elif reason == ending.TIES_FULL:
                self.say("end", "The game is over: the four tie spaces are full.", cause=reason)
            else:
                text = f"The game is over: no {reason} is left in the parks."
                self.say("end", text, cause="type-gone", token=str(reason))
        self.events += score_events(pieces.collected, scoring.score(pieces.collected), self.step)
