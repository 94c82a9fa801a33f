"""Terms that are put to Z3 again and again, with their variables pinned to other values.

A `Session` would turn such terms into clauses, which costs more than all of a ruling may. Here Z3
reads them once and works on whole numbers.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import z3

from rules.errors import NoVerdict
from solver.budget import Budget
from solver.smt.script import Script
from solver.smt.session import Undetermined
from solver.smt.terms import VARIABLE, Bool, Num, Term, choose

Pins = Mapping[Any, int | Fraction]  # by variable, or by the name of a real


class Circuit(NamedTuple):
    inputs: tuple[Num | str, ...]
    widths: tuple[int, ...]
    outputs: Any  # all of them, joined into one bit-vector


class Circuits:
    """Terms over numbers (not flags) and over the reals that are named here."""

    def __init__(self, budget: Budget, reals: Sequence[str] = ()) -> None:
        self._budget = budget
        self._reals = tuple(reals)
        self._context = context = z3.Context()
        self._script = Script()
        self._parser = z3.ParserContext(context)
        self._solver = z3.Then("propagate-values", "smt", ctx=context).solver()
        self._solver.set(ctrl_c=False, rlimit=max(1, min(budget.rlimit, 2**32 - 1)))
        self._model = z3.Model(context)
        self._variables: dict[Num | str, tuple[Any, Any]] = {}
        self._pins: dict[tuple[Num | str, int | Fraction], tuple[Any, Any]] = {}
        self._pinned: dict[Num | str, tuple[int | Fraction, Any]] = {}
        self._script.add("".join(f"(declare-const {name} Real)" for name in reals))

    def define(self, outputs: Iterable[Bool | Num]) -> Circuit:
        terms = [choose(term, 1, 0) if isinstance(term, Bool) else term for term in outputs]
        joined = f"(concat #b0 {' '.join(map(self._script.name, terms))})"
        widths = tuple(term.width for term in terms)
        self._script.add(f"(assert (= {joined} (_ bv0 {sum(widths) + 1})))")
        parsed = self._parser.from_string(self._script.take())
        inputs: tuple[Num | str, ...] = (*self._reals, *_variables_of(terms))
        return Circuit(inputs, widths, parsed[len(parsed) - 1].arg(0))

    def only(self, circuit: Circuit, values: Pins) -> list[int]:
        """The outputs when the inputs have these values, with a proof that there are no others."""
        self._budget.check()
        context, solver = self._context.ref(), self._solver.solver
        facts = [self._pin(variable, values[variable]) for variable in circuit.inputs]
        # A model remembers what it has evaluated, so only a copy sees the new values.
        found = self._model.translate(self._context).eval(circuit.outputs)
        z3.Z3_solver_push(context, solver)
        pins = z3.Z3_mk_and(context, len(facts), (z3.Ast * len(facts))(*facts))
        z3.Z3_solver_assert(context, solver, pins)
        pair = (z3.Ast * 2)(circuit.outputs.ast, found.ast)
        z3.Z3_solver_assert(context, solver, z3.Z3_mk_distinct(context, 2, pair))
        verdict = z3.Z3_solver_check(context, solver)
        if verdict == z3.Z3_L_UNDEF:
            reason = self._solver.reason_unknown()
            raise NoVerdict(f"Z3 did not decide within its budget ({reason})")
        z3.Z3_solver_pop(context, solver, 1)
        if verdict == z3.Z3_L_TRUE or not z3.is_bv_value(found):
            raise Undetermined("Z3 finds more than one outcome")
        return _split(int(z3.Z3_get_numeral_binary_string(context, found.ast), 2), circuit.widths)

    def _pin(self, variable: Num | str, value: int | Fraction) -> Any:
        """The equation that pins a variable. The model is kept in step with it."""
        pinned = self._pinned.get(variable)
        if pinned is None or pinned[0] != value:
            if (variable, value) not in self._pins:
                self._pins[variable, value] = self._equation(variable, value)
            numeral, equation = self._pins[variable, value]
            declaration = self._variables[variable][1]
            z3.Z3_add_const_interp(self._context.ref(), self._model.model, declaration, numeral)
            pinned = self._pinned[variable] = value, equation
        return pinned[1]

    def _equation(self, variable: Num | str, value: int | Fraction) -> tuple[Any, Any]:
        """Plain C calls are several times quicker. What they make is freed with the context."""
        context = self._context.ref()
        if isinstance(variable, Num) and not variable.low <= value <= variable.high:
            raise Undetermined(f"{value} is beyond the bounds of the encoding")
        if variable not in self._variables:
            self._variables[variable] = self._declared(variable)
        constant = self._variables[variable][0]
        numeral = z3.Z3_mk_numeral(context, str(value), z3.Z3_get_sort(context, constant))
        z3.Z3_inc_ref(context, numeral)
        equation = z3.Z3_mk_eq(context, constant, numeral)
        z3.Z3_inc_ref(context, equation)
        return numeral, equation

    def _declared(self, variable: Num | str) -> tuple[Any, Any]:
        context = self._context.ref()
        name = variable if isinstance(variable, str) else self._script.name(variable)
        symbol = z3.Z3_mk_string_symbol(context, name)
        if isinstance(variable, str):
            sort = z3.Z3_mk_real_sort(context)
        else:
            sort = z3.Z3_mk_bv_sort(context, variable.width)
        constant = z3.Z3_mk_const(context, symbol, sort)
        z3.Z3_inc_ref(context, constant)
        return constant, z3.Z3_get_app_decl(context, constant)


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


def _split(joined: int, widths: Sequence[int]) -> list[int]:
    parts = []
    for width in reversed(widths):
        parts.append(joined & ((1 << width) - 1))
        joined >>= width
    return parts[::-1]
