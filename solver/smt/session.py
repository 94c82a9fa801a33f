"""The one place that talks to Z3."""

import threading
from collections.abc import Iterable, Mapping
from typing import Any

import z3

from rules.errors import NoVerdict
from solver.budget import Budget
from solver.smt.script import Script
from solver.smt.terms import FALSE, TRUE, Bool, Num, Term, any_of

Values = Mapping[Term, int]  # a Boolean is 0 or 1

ONE_SHOT = "one-shot"

_LARGEST_RLIMIT = 2**32 - 1
_POLL_SECONDS = 0.05


class Undetermined(NoVerdict):
    """What should have exactly one outcome has none, or several."""


class Session:
    """A growing set of facts, and questions about them.

    Each session has a Z3 context of its own, which is freed with it. So the effort that a question
    takes, and with it the meaning of `rlimit`, does not depend on what was asked in other sessions.

    A `logic` of None is Z3's plain solver, which is the quickest where every variable is pinned.
    `ONE_SHOT` boils the whole problem down afresh for each question, which suits a single hard one.
    """

    def __init__(
        self, budget: Budget, logic: str | None = "QF_FD", **options: bool | int | str
    ) -> None:
        self.budget = budget
        self._script = Script()
        self._context = z3.Context()
        self._solver = _solver(logic, self._context)
        # Left to itself, Z3 takes Ctrl-C and answers `unknown`.
        self._solver.set(ctrl_c=False, **options)
        self._asts: dict[str, Any] = {}

    def add(self, *facts: Bool) -> None:
        for fact in facts:
            if fact is not TRUE:
                self._script.add(f"(assert {self._script.name(fact)})")

    def possible(self, *assuming: Bool) -> bool:
        """Whether the facts and assumptions can all hold. False is a proof that they cannot."""
        return self.find((), *assuming) is not None

    def find(self, terms: Iterable[Term], *assuming: Bool) -> Values | None:
        """The terms' values in some model, or None if it is proved that there is no model."""
        wanted = {term: None if _fixed(term) else self._ast(term) for term in terms}
        if not self._check([self._ast(term) for term in assuming if term is not TRUE]):
            return None
        model = self._solver.model() if wanted else None
        return {term: self._value(model, term, ast) for term, ast in wanted.items()}

    def only(self, terms: Iterable[Bool | Num], *assuming: Bool) -> Values:
        """The terms' values, with a proof that they can have no others."""
        wanted = list(terms)
        values = self.find(wanted, *assuming)
        if values is None:
            raise Undetermined("Z3 finds no outcome at all")
        if self.possible(any_of(~term.eq(values[term]) for term in wanted), *assuming):
            raise Undetermined("Z3 finds more than one outcome")
        return values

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

    def _ast(self, term: Term) -> Any:
        name = self._script.constant(term)
        if name not in self._asts:
            if isinstance(term, Num):
                self._asts[name] = z3.BitVec(name, term.width, self._context)
            else:
                self._asts[name] = z3.Bool(name, self._context)
        return self._asts[name]

    def _value(self, model: Any, term: Term, constant: Any) -> int:
        if constant is None:
            return term.low if isinstance(term, Num) else int(term is TRUE)
        # The plain C calls are several times quicker than `model.eval`.
        context, result = self._context.ref(), (z3.Ast * 1)()
        z3.Z3_model_eval(context, model.model, constant.ast, True, result)
        if isinstance(term, Num):
            return int(z3.Z3_get_numeral_string(context, result[0]))
        return int(z3.Z3_get_bool_value(context, result[0]) == z3.Z3_L_TRUE)

    def _check(self, assumptions: list[Any]) -> bool:
        self.budget.check()
        text = self._script.take()
        outcome: list[Any] = []
        done = threading.Event()

        def work() -> None:
            try:
                self._solver.from_string(text)
                self._solver.set(rlimit=max(1, min(self.budget.rlimit, _LARGEST_RLIMIT)))
                asts = (z3.Ast * len(assumptions))(*(term.ast for term in assumptions))
                context, solver = self._context.ref(), self._solver.solver
                outcome.append(z3.Z3_solver_check_assumptions(context, solver, len(asts), asts))
            except Exception as error:
                outcome.append(error)
            finally:
                done.set()

        self._wait_for(threading.Thread(target=work), done)
        if isinstance(outcome[0], Exception):
            raise outcome[0]
        if outcome[0] == z3.Z3_L_UNDEF:
            raise NoVerdict(
                f"Z3 did not decide within its budget ({self._solver.reason_unknown()})"
            )
        return bool(outcome[0] == z3.Z3_L_TRUE)

    def _wait_for(self, worker: threading.Thread, done: threading.Event) -> None:
        """Z3 works in a thread so that this one stays free to see Ctrl-C and the deadline."""
        try:
            worker.start()
            while not done.wait(_POLL_SECONDS):
                self.budget.check()
        finally:
            while worker.is_alive() and not done.is_set():
                self._context.interrupt()
                done.wait(_POLL_SECONDS)


def _solver(logic: str | None, context: Any) -> Any:
    if logic == ONE_SHOT:
        steps = ("simplify", "propagate-values", "card2bv", "bit-blast", "aig", "sat")
        return z3.Then(*steps, ctx=context).solver()
    return z3.SolverFor(logic, ctx=context) if logic else z3.SimpleSolver(ctx=context)


def _fixed(term: Term) -> bool:
    return term.low == term.high if isinstance(term, Num) else term is TRUE or term is FALSE
