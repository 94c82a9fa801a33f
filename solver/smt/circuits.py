"""Formulas that Z3 reads once and then evaluates on many inputs.

A `Session` would turn such terms into clauses, which costs more than all of a ruling may. Here Z3
reads them once and works on whole numbers.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from solver.budget import Budget
from solver.smt.script import Script
from solver.smt.session import Undetermined
from solver.smt.terms import VARIABLE, Bool, Num, Term, choose
from solver.smt.wrapper import WORD_LEVEL, Z3, Ast

Pins = Mapping[Any, int | Fraction]  # by variable, or by the name of a real


class Circuit(NamedTuple):
    inputs: tuple[Num | str, ...]
    widths: tuple[int, ...]
    outputs: Ast  # all of them, joined into one bit-vector


class Circuits:
    """Circuits whose inputs are number variables (not flags) and the named `reals`."""

    def __init__(self, budget: Budget, reals: Sequence[str] = ()) -> None:
        self._reals = tuple(reals)
        self._z3 = Z3(budget, WORD_LEVEL)
        self._script = Script()
        self._pins: dict[tuple[Num | str, int | Fraction], Ast] = {}
        self._script.add("".join(f"(declare-const {name} Real)" for name in reals))

    def define(self, outputs: Iterable[Bool | Num]) -> Circuit:
        """A circuit for these outputs. Its inputs are the variables in them, and the reals."""
        terms = [choose(term, 1, 0) if isinstance(term, Bool) else term for term in outputs]
        joined = f"(concat #b0 {' '.join(map(self._script.name, terms))})"
        widths = tuple(term.width for term in terms)
        self._script.add(f"(assert (= {joined} (_ bv0 {sum(widths) + 1})))")
        inputs: tuple[Num | str, ...] = (*self._reals, *_variables_of(terms))
        return Circuit(inputs, widths, self._z3.left_side(self._script.take()))

    def only(self, circuit: Circuit, values: Pins) -> list[int]:
        """The outputs when the inputs have these values, with a proof that there are no others."""
        pins = [self._pin(variable, values[variable]) for variable in circuit.inputs]
        joined = self._z3.only_value(circuit.outputs, pins)
        if joined is None:
            raise Undetermined("Z3 finds more than one outcome")
        return split(joined, circuit.widths)

    def _pin(self, variable: Num | str, value: int | Fraction) -> Ast:
        if (variable, value) not in self._pins:
            if isinstance(variable, str):
                constant = self._z3.constant(variable, Fraction)
            elif variable.low <= value <= variable.high:
                constant = self._z3.constant(self._script.name(variable), variable.width)
            else:
                raise Undetermined(f"{value} is beyond the bounds of the encoding")
            self._pins[variable, value] = self._z3.pin(constant, value)
        return self._pins[variable, value]


def _variables_of(terms: Iterable[Term]) -> list[Num]:
    seen, pending = set(), list(terms)
    found = []
    while pending:
        term = pending.pop()
        if term not in seen:
            seen.add(term)
            pending += term.args
            if term.op == VARIABLE and isinstance(term, Num):
                found.append(term)
    return found


def split(joined: int, widths: Sequence[int]) -> list[int]:
    """The numbers of these widths whose bits, side by side, make up `joined`."""
    parts = []
    for width in reversed(widths):
        parts.append(joined & ((1 << width) - 1))
        joined >>= width
    return parts[::-1]
