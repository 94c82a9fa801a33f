"""A game in progress, played one action at a time."""

from collections.abc import Sequence

from rules.hanami import steps
from rules.hanami.engine import abilities, choices, ending, placing, scoring
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.pieces import IllegalAction, Pieces
from rules.hanami.model import Position
from rules.hanami.steps import Action, Turn


class State(Pieces):
    """The procedural engine alone, with no cross-check: for play-outs, bots and searches."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        if ending.plainly_over(self):
            self.endings = ending.endings(self)

    @property
    def over(self) -> bool:
        """Whether the position was plainly finished, or a turn played here has ended the game."""
        return bool(self.endings)

    def winners(self) -> tuple[str, ...]:
        """Who has won, in seat order: nobody until the game is over."""
        return scoring.score(self.collected).winners if self.endings else ()

    def legal_actions(self) -> Sequence[Action]:
        """What the mover may do next. To pass, or to stop placing, call `finish_turn`."""
        if self.endings:
            return ()
        found = choices.placements(self)
        choices.add_ability_uses(found, self)
        return found

    def can_finish_turn(self) -> bool:
        return not self.endings and bool(self.fresh or not choices.placements(self))

    def apply(self, action: Action) -> None:
        """Take one action. Raises `IllegalAction`, and then changes nothing."""
        self._check_not_over()
        if self.passed:
            raise IllegalAction("must-place", "nothing can follow a pass", "pass")
        if isinstance(action, steps.Place):
            placing.place(self, action)
        elif isinstance(action, steps.Move):
            placing.move(self, action)
        elif isinstance(action, steps.Pass):
            if self.fresh:
                raise IllegalAction("must-place", "a turn that places a tile is not a pass", "pass")
            self._check_nothing_fits()
            self.passed = True
        else:
            abilities.use(self, action)
        self.acted = True

    def finish_turn(self) -> list[Contest]:
        """Award parks, refill, check for the end and pass the move on."""
        self._check_not_over()
        if not self.fresh:
            self._check_nothing_fits()
        self.passes = 0 if self.fresh else self.passes + 1
        return ending.close_turn(self)

    def play(self, turn: Turn) -> list[Contest]:
        """A whole turn. Raises `IllegalAction`, and then changes nothing."""
        trial = self.copy()
        trial.begin(turn.player)
        for action in turn.actions:
            trial.apply(action)
        contests = trial.finish_turn()
        vars(self).update(vars(trial))
        return contests

    def begin(self, player: str) -> None:
        """Check that a player may take the next turn."""
        self._check_not_over()
        if player != self.mover:
            raise IllegalAction("turn-order", f"it is {self.mover}'s turn, not {player}'s")

    def _check_not_over(self) -> None:
        if self.endings:
            raise IllegalAction("end", "the game is already over")

    def _check_nothing_fits(self) -> None:
        if possible := choices.placements(self):
            reason = f"{self.mover} must place a tile, and can: for instance, {possible[0]}"
            raise IllegalAction("must-place", reason)
