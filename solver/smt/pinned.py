"""Questions in which every variable is pinned, asked one after another, as in a ruling on a game.

A `Session` for each would cost more to set up than to answer. Here the pins are kept apart from the
text, so Z3 reads only once the terms that recur from one question to the next.
"""

from collections import Counter
from collections.abc import Iterable

from solver.budget import Budget
from solver.smt.circuits import split
from solver.smt.script import Script, sort_of
from solver.smt.session import Undetermined, Values, fixed_value
from solver.smt.terms import PINNED, TRUE, Bool, Num, Term
from solver.smt.wrapper import WORD_LEVEL, Z3, Ast

_Pin = tuple[str, int, int]  # a variable's name, its width or 0 for a flag, and its value


class _ReusedVariables(Script):
    """A script that can forget its terms, and then gives new variables the names of old ones."""

    def __init__(self) -> None:
        super().__init__()
        self.pins: list[_Pin] = []
        self._declared: set[str] = set()
        self._in_use = Counter[int]()  # by width

    def forget_terms(self) -> None:
        self._names.clear()
        self._in_use.clear()
        self.pins.clear()

    def _declare(self, variable: Term) -> str:
        width = variable.width if isinstance(variable, Num) else 0
        name = f"v{width}!{self._in_use[width]}"
        self._in_use[width] += 1
        if name not in self._declared:
            self._declared.add(name)
            self.add(f"(declare-const {name} {sort_of(variable)})")
        if variable.op == PINNED:
            [value] = variable.args
            self.pins.append((name, width, value.low if isinstance(value, Num) else value is TRUE))
        return name


class PinnedSession:
    """Z3's values for terms over pinned variables."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._z3 = Z3(budget, WORD_LEVEL)
        self._script = _ReusedVariables()
        self._equations: dict[_Pin, Ast] = {}

    def forget_terms(self) -> None:
        """Call this once the terms so far are done with, to keep the next question small."""
        self._script.forget_terms()

    def only(self, terms: Iterable[Bool | Num]) -> Values:
        """The terms' values, with a proof that they can have no others."""
        fixed = {term: fixed_value(term) for term in terms}
        asked = [term for term, value in fixed.items() if value is None]
        widths = [term.width if isinstance(term, Num) else 1 for term in asked]
        joined = f"(concat #b0 #b0 {' '.join(map(self._bits, asked))})"
        self._script.add(f"(assert (= {joined} (_ bv0 {sum(widths) + 2})))")
        outputs = self._z3.left_side(self._script.take())
        found = self._z3.only_value(outputs, list(map(self._equation, self._script.pins)))
        if found is None:
            raise Undetermined("Z3 finds more than one outcome")
        values: dict[Term, int] = {term: value or 0 for term, value in fixed.items()}
        values.update(zip(asked, split(found, widths), strict=True))
        return values

    def holds(self, claim: Bool) -> bool:
        """The claim's truth value, with a proof that it cannot have the other."""
        return bool(self.only([claim])[claim])

    def _bits(self, term: Bool | Num) -> str:
        name = self._script.name(term)
        return name if isinstance(term, Num) else f"(ite {name} #b1 #b0)"

    def _equation(self, pin: _Pin) -> Ast:
        if pin not in self._equations:
            name, width, value = pin
            self._equations[pin] = self._z3.pin(self._z3.constant(name, width or bool), value)
        return self._equations[pin]
