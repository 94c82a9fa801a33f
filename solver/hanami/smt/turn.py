"""A turn's actions, one after another, and the rule `must-place`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from solver.hanami.smt import abilities, placing
from solver.hanami.smt.acts import Act, Plain, Verb
from solver.hanami.smt.state import Broken, State
from solver.smt.terms import FALSE, TRUE, Bool, all_of, any_of, choose, truth

_RULES: dict[Verb, Callable[[State, Act], tuple[Broken, State]]] = {
    Plain.PLACE: placing.place,
    Plain.MOVE: placing.move,
}


@dataclass(frozen=True)
class Actions:
    """The actions of a turn so far."""

    state: State
    before: State
    unplaced: State  # the state after any ability, from which a pass is judged
    acts: tuple[Act, ...] = ()
    broken: tuple[Broken, ...] = ()  # for each act

    @classmethod
    def begin(cls, state: State) -> "Actions":
        return cls(state, state, state)

    @property
    def legal(self) -> Bool:
        breaks = any_of(it for broken in self.broken for it in broken.values())
        return all_of(act.well_formed for act in self.acts) & ~breaks

    def then(self, act: Act, last: bool = False) -> "Actions":
        state = self.state
        if act.verb is Plain.PASS:
            broken, after = {"must-place": state.placed | truth(not last)}, state
        else:
            broken, after = _RULES.get(act.verb, abilities.use)(state, act)
        broken = {"area": placing.off_area(state, act), **broken}
        broken = {str(rule): act.active & breaks for rule, breaks in broken.items()}
        after = replace(after, begun=state.begun | act.active)
        unplaced = self.unplaced if isinstance(act.verb, Plain) else after
        return Actions(after, self.before, unplaced, (*self.acts, act), (*self.broken, broken))

    def then_all(self, acts: Sequence[Act]) -> "Actions":
        actions = self
        for index, act in enumerate(acts, 1):
            actions = actions.then(act, last=index == len(acts))
        return actions

    def finish(self) -> "Actions":
        """`must-place` adds one more entry to `broken`, and a pass is counted."""
        placed = self.state.placed
        idle = FALSE if placed is TRUE else ~placed & placing.can_place(self.unplaced)
        state = replace(self.state, passes=choose(placed, 0, self.state.passes + 1))
        return replace(self, state=state, broken=(*self.broken, {"must-place": idle}))
