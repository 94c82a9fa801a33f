"""The seeded series of random games that an export holds, and that `gyoji test` asks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from rules.box import Box
from rules.game import Game, game_named
from rules.random_games import MOST_STEPS, RandomPlayer, play_out, spoiled
from rules.record import Record
from rules.state import GameState
from solver.budget import Budget
from solver.export.selection import Selection

_SPOIL_EVERY = 4
_TRIES_TO_SPOIL = 20
_TRIES_AT_A_DEAD_END = 40
_SET_UPS = 4
_TRIES_BEFORE_GOING_BACK = 5


@dataclass(frozen=True)
class Series:
    """Every game has the same options: the box's, unless `options` has others."""

    box: Box
    seed: int = 0
    selection: Selection = field(default_factory=Selection)
    options: Mapping[str, str] = field(default_factory=dict)

    @property
    def game(self) -> Game[Any, Any]:
        return game_named(self.box.game)

    @property
    def options_in_force(self) -> dict[str, str]:
        return {**self.game.box_options(self.box), **self.options}

    def games(self, count: int) -> Iterator[tuple[str, Record[Any, Any] | None]]:
        """Each game's name and record, which is None if the selection allows no step at all."""
        edition = self.box.further_edition
        for index in range(count):
            yield f"random{f'-{edition}' if edition else ''}/{self.seed}/{index}", self._game(index)

    def with_options(self, position: Any) -> Any:
        for name in self.game.options(position):
            position = self.game.with_option(position, name, self.options_in_force[name])
        return position

    def _game(self, index: int) -> Record[Any, Any] | None:
        game = self.game
        player = game.random_player(Random(f"{game.name} {self.seed} {index}"), self.box)
        player.avoids_readings = self.selection.avoids_readings
        player.seeks_rare = self.selection.keeps_all
        state = self._played(player, game.player_counts[index % len(game.player_counts)])
        if not state.play:
            return None
        legal = Record(game, state.start, state.play)
        tries = _TRIES_TO_SPOIL if (index + 1) % _SPOIL_EVERY == 0 else 0
        spoilt = (
            replace(legal, play=spoiled(game.start(state.start), state.play, player))
            for _ in range(tries)
        )
        return next(filter(self._keeps, spoilt), legal)

    def _played(self, player: RandomPlayer[Any, Any], players: int) -> GameState[Any, Any]:
        """Return a whole game or, if the selection leaves no way to the end, the longest start."""
        play = play_out if self.selection.keeps_all else self._play_selected
        attempts = []
        for _ in range(_SET_UPS):
            state = play(self.game.start(self.with_options(player.set_up(players))), player)
            if state.over:
                return state
            attempts.append(state)
        return max(attempts, key=lambda state: len(state.play))

    def _play_selected(
        self, start: GameState[Any, Any], player: RandomPlayer[Any, Any]
    ) -> GameState[Any, Any]:
        """Take back each step that is not selected, and more of them at a dead end."""
        player.forced_share = 0  # a step is ruled on alone, from a position past any forced ones
        path, furthest, failures = [start], start, 0
        while failures < _TRIES_AT_A_DEAD_END:
            now = path[-1]
            after = play_out(now.copy(), player, len(now.play) + 1)
            if self._keeps(Record(self.game, now.position, after.play[-1:])):
                path.append(after)
                if after.over or len(after.play) > len(furthest.play):
                    furthest, failures = after, 0
                if after.over or len(path) > MOST_STEPS:
                    break
            else:
                failures += 1
                if failures % _TRIES_BEFORE_GOING_BACK == 0:
                    back = failures // _TRIES_BEFORE_GOING_BACK
                    del path[max(1, len(path) - back * back) :]
        # A few rulings rest on how a position came about, which one step does not show.
        ends = (furthest, *reversed(path[1:]))
        return next((s for s in ends if self._keeps(Record(self.game, s.start, s.play))), start)

    def _keeps(self, record: Record[Any, Any]) -> bool:
        return self.selection.keeps_all or self.selection.keeps(
            record, self.game.adjudicate(record.position, record.play), Budget()
        )
