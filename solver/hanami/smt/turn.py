"""A turn's actions, one after another, and the rule `must-place`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from solver.hanami.smt import abilities, placing
from solver.hanami.smt.actions import ActionTerms, Basic, Verb
from solver.hanami.smt.state import State, Violations
from solver.smt.terms import FALSE, TRUE, Bool, all_of, any_of, choose, truth

_RULES: dict[Verb, Callable[[State, ActionTerms], tuple[Violations, State]]] = {
    Basic.PLACE: placing.place,
    Basic.MOVE: placing.move,
}


@dataclass(frozen=True)
class TurnTerms:
    """A turn so far: its actions, each one's violations, and the state that they lead to."""

    state: State
    before: State
    unplaced: State  # the state after any ability, from which a pass is judged
    actions: tuple[ActionTerms, ...] = ()
    broken: tuple[Violations, ...] = ()  # for each action

    @classmethod
    def begin(cls, state: State) -> "TurnTerms":
        return cls(state, state, state)

    @property
    def legal(self) -> Bool:
        breaks = any_of(it for broken in self.broken for it in broken.values())
        return all_of(action.well_formed for action in self.actions) & ~breaks

    def then(self, action: ActionTerms, last: bool = False) -> "TurnTerms":
        state = self.state
        if action.verb is Basic.PASS:
            broken, after = {"must-place": state.placed | truth(not last)}, state
        else:
            broken, after = _RULES.get(action.verb, abilities.use)(state, action)
        broken = {"area": placing.off_area(state, action), **broken}
        broken = {str(rule): action.active & breaks for rule, breaks in broken.items()}
        after = replace(after, begun=state.begun | action.active)
        unplaced = self.unplaced if isinstance(action.verb, Basic) else after
        return TurnTerms(
            after, self.before, unplaced, (*self.actions, action), (*self.broken, broken)
        )

    def then_all(self, actions: Sequence[ActionTerms]) -> "TurnTerms":
        turn = self
        for index, action in enumerate(actions, 1):
            turn = turn.then(action, last=index == len(actions))
        return turn

    def finish(self) -> "TurnTerms":
        """The finished turn: `broken` gains an entry for `must-place`, and a pass is counted."""
        placed = self.state.placed
        idle = FALSE if placed is TRUE else ~placed & placing.can_place(self.unplaced)
        state = replace(self.state, passes=choose(placed, 0, self.state.passes + 1))
        return replace(self, state=state, broken=(*self.broken, {"must-place": idle}))
