"""A Z3 solver that takes terms, and gives a model, the unique model or the least one."""

from collections.abc import Iterable, Mapping

from rules.errors import NoVerdict
from solver.budget import Budget
from solver.smt.script import Script
from solver.smt.terms import FALSE, TRUE, Bool, Num, Term, any_of
from solver.smt.wrapper import Z3, Ast

Values = Mapping[Term, int]  # a Boolean is 0 or 1


class Undetermined(NoVerdict):
    """What should have exactly one outcome has none, or several."""


class Session:
    """A growing set of asserted facts, and queries about them.

    A `logic` of None is Z3's plain solver, which is the quickest where every variable is pinned.
    `ONE_SHOT` simplifies and bit-blasts afresh for each query, which suits a single hard one.
    """

    def __init__(
        self, budget: Budget, logic: str | None = "QF_FD", **options: bool | int | str
    ) -> None:
        self.budget = budget
        self._script = Script()
        self._z3 = Z3(budget, logic, **options)
        self._asts: dict[str, Ast] = {}

    def add(self, *facts: Bool) -> None:
        for fact in facts:
            if fact is not TRUE:
                self._script.add(f"(assert {self._script.name(fact)})")

    def possible(self, *assuming: Bool) -> bool:
        """Whether the facts and assumptions can all hold. False is a proof that they cannot."""
        return self.find((), *assuming) is not None

    def find(self, terms: Iterable[Term], *assuming: Bool) -> Values | None:
        """The terms' values in some model, or None if it is proved that there is no model."""
        wanted = list(terms)
        asts = {term: self._ast(term) for term in wanted if fixed_value(term) is None}
        assumptions = [self._ast(term) for term in assuming if term is not TRUE]
        if not self._z3.satisfiable(self._script.take(), assumptions):
            return None
        found = self._z3.values(list(asts.values())) if asts else []
        return {term: fixed_value(term) or 0 for term in wanted} | dict(
            zip(asts, found, strict=True)
        )

    def only(self, terms: Iterable[Bool | Num], *assuming: Bool) -> Values:
        """The terms' values, with a proof that they can have no others."""
        wanted = list(dict.fromkeys(terms))
        values = self.find(wanted, *assuming)
        if values is None:
            raise Undetermined("Z3 finds no outcome at all")
        if self.possible(any_of(~term.eq(values[term]) for term in wanted), *assuming):
            raise Undetermined("Z3 finds more than one outcome")
        return values

    def holds(self, claim: Bool) -> bool:
        """The claim's truth value, with a proof that it cannot have the other."""
        return bool(self.only([claim])[claim])

    def least(self, terms: Iterable[Bool | Num], *assuming: Bool) -> Values | None:
        """The lexicographically least values, which do not depend on the models that Z3 picks."""
        wanted, settled = list(terms), list(assuming)
        values = self.find(wanted, *settled)
        if values is None:
            return None
        for term in wanted:
            low = term.low if isinstance(term, Num) else 0
            while low < values[term]:
                middle = (low + values[term] - 1) // 2
                smaller = term <= middle if isinstance(term, Num) else ~term
                if (better := self.find(wanted, *settled, smaller)) is None:
                    low = middle + 1
                else:
                    values = better
            settled.append(term.eq(values[term]))
        return values

    def _ast(self, term: Term) -> Ast:
        name = self._script.constant(term)
        if name not in self._asts:
            sort = term.width if isinstance(term, Num) else bool
            self._asts[name] = self._z3.constant(name, sort)
        return self._asts[name]


def fixed_value(term: Term) -> int | None:
    """The term's value if it is a constant, or else None."""
    if isinstance(term, Num):
        return term.low if term.low == term.high else None
    return int(term is TRUE) if term is TRUE or term is FALSE else None
