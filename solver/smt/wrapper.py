"""The one place that talks to Z3. It handles `unknown`, budgets and Ctrl-C.

Plain C calls are used where they are several times quicker than Z3's Python API.
"""

import threading
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

import z3

from rules.errors import NoVerdict
from solver.budget import Budget

Ast = Any  # an expression of Z3's; it is of use only with the wrapper that made it

ONE_SHOT = "one-shot"  # simplifies and bit-blasts the whole problem afresh for each query
WORD_LEVEL = "word-level"  # substitutes pinned numbers before anything becomes clauses

_TACTICS = {
    ONE_SHOT: ("simplify", "propagate-values", "card2bv", "bit-blast", "aig", "sat"),
    WORD_LEVEL: ("propagate-values", "smt"),
}
_LARGEST_RLIMIT = 2**32 - 1
_POLL_SECONDS = 0.05


class Z3:
    """A solver in a context of its own, so that its effort depends on no other's questions.

    A `logic` of None is Z3's plain solver.
    """

    def __init__(self, budget: Budget, logic: str | None, **options: bool | int | str) -> None:
        self._budget = budget
        self._context = context = z3.Context()
        self._in_force: dict[int, Ast] = {}  # the pin that `_model` has for each constant
        if logic in _TACTICS:
            self._solver = z3.Then(*_TACTICS[logic], ctx=context).solver()
        else:
            self._solver = z3.SolverFor(logic, ctx=context) if logic else z3.SimpleSolver(context)
        # Left to itself, Z3 takes Ctrl-C and answers `unknown`.
        rlimit = max(1, min(budget.rlimit, _LARGEST_RLIMIT))
        self._solver.set(ctrl_c=False, rlimit=rlimit, **options)

    def constant(self, name: str, sort: int | type[bool] | type[Fraction]) -> Ast:
        """A declared constant: a bit-vector of `sort` bits, a Boolean or a real."""
        if isinstance(sort, int):
            return z3.BitVec(name, sort, self._context)
        return (z3.Bool if sort is bool else z3.Real)(name, self._context)

    def satisfiable(self, text: str, assumptions: Sequence[Ast]) -> bool:
        """Whether all the SMT-LIB text so far, this included, holds with the assumptions.

        Z3 works in a thread, so that this one stays free to see Ctrl-C and the deadline.
        """
        self._budget.check()
        outcome: list[Any] = []
        done = threading.Event()

        def work() -> None:
            try:
                self._solver.from_string(text)
                outcome.append(self._check([each.ast for each in assumptions]))
            except Exception as error:
                outcome.append(error)
            finally:
                done.set()

        worker = threading.Thread(target=work)
        try:
            worker.start()
            while not done.wait(_POLL_SECONDS):
                self._budget.check()
        finally:
            while worker.is_alive() and not done.is_set():
                self._context.interrupt()
                done.wait(_POLL_SECONDS)
        if isinstance(outcome[0], Exception):
            raise outcome[0]
        return bool(outcome[0])

    def values(self, constants: Sequence[Ast]) -> list[int]:
        """The constants' values in the last model found. A Boolean is 0 or 1."""
        context, model = self._context.ref(), self._solver.model()
        result, found = (z3.Ast * 1)(), []
        for constant in constants:
            z3.Z3_model_eval(context, model.model, constant.ast, True, result)
            if isinstance(constant, z3.BoolRef):
                found.append(int(z3.Z3_get_bool_value(context, result[0]) == z3.Z3_L_TRUE))
            else:
                found.append(int(z3.Z3_get_numeral_string(context, result[0])))
        return found

    def left_side(self, text: str) -> Ast:
        """The left side of the last equation in some SMT-LIB text. Nothing is asserted."""
        parsed = self._parser.from_string(text)
        return parsed[len(parsed) - 1].arg(0)

    def pin(self, constant: Ast, value: int | Fraction) -> Ast:
        """The equation `constant = value`, in the form that `only_value` takes."""
        context = self._context.ref()
        if isinstance(constant, z3.BoolRef):
            numeral = (z3.Z3_mk_true if value else z3.Z3_mk_false)(context)
        else:
            numeral = z3.Z3_mk_numeral(context, str(value), z3.Z3_get_sort(context, constant.ast))
        z3.Z3_inc_ref(context, numeral)  # these are freed with the context
        equation = z3.Z3_mk_eq(context, constant.ast, numeral)
        z3.Z3_inc_ref(context, equation)
        return equation, z3.Z3_get_app_decl(context, constant.ast), numeral

    def only_value(self, bits: Ast, pins: Sequence[Ast]) -> int | None:
        """A bit-vector's value under the pins, or None unless Z3 proves that it has no other.

        The question is too small to need a thread.
        """
        self._budget.check()
        context, solver = self._context.ref(), self._solver.solver
        for pin in pins:
            _, declaration, numeral = pin
            if self._in_force.get(declaration.value) is not pin:
                self._in_force[declaration.value] = pin
                z3.Z3_add_const_interp(context, self._model.model, declaration, numeral)
        # A model remembers what it has evaluated, so only a copy sees the new values.
        found = self._model.translate(self._context).eval(bits)
        z3.Z3_solver_push(context, solver)
        equations = (z3.Ast * len(pins))(*(pin[0] for pin in pins))
        z3.Z3_solver_assert(context, solver, z3.Z3_mk_and(context, len(pins), equations))
        pair = (z3.Ast * 2)(bits.ast, found.ast)
        z3.Z3_solver_assert(context, solver, z3.Z3_mk_distinct(context, 2, pair))
        can_differ = self._check([])
        z3.Z3_solver_pop(context, solver, 1)
        if can_differ or not z3.is_bv_value(found):
            return None
        # Z3 writes decimal several times faster than binary, and `int` alone refuses a long one.
        return int(Decimal(z3.Z3_get_numeral_string(context, found.ast)))

    @cached_property
    def _parser(self) -> Any:
        return z3.ParserContext(self._context)

    @cached_property
    def _model(self) -> Any:
        return z3.Model(self._context)

    def _check(self, assumptions: Sequence[Any]) -> bool:
        asts, solver = (z3.Ast * len(assumptions))(*assumptions), self._solver
        verdict = z3.Z3_solver_check_assumptions(
            self._context.ref(), solver.solver, len(asts), asts
        )
        if verdict == z3.Z3_L_UNDEF:
            raise NoVerdict(f"Z3 did not decide within its budget ({solver.reason_unknown()})")
        return bool(verdict == z3.Z3_L_TRUE)
