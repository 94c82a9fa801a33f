"""Terms as SMT-LIB text, which Z3 reads many times faster than its Python API builds terms."""

from solver.smt.terms import PINNED, VARIABLE, Num, Term


class Script:
    """The text that Z3 has not read yet. Subterms that are spelt alike are written once."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._names: dict[Term, str] = {}
        self._defined: dict[str, str] = {}
        self._constants: dict[str, str] = {}

    def add(self, text: str) -> None:
        self._lines.append(text)

    def take(self) -> str:
        text, self._lines = "\n".join(self._lines), []
        return text

    def name(self, root: Term) -> str:
        """The term's name in the text, defined if new. It loops, as terms can be very deep."""
        names = self._names
        pending = [root]
        while pending:
            term = pending[-1]
            if term in names:
                pending.pop()
            elif missing := [arg for arg in term.args if arg not in names]:
                pending += missing
            else:
                names[pending.pop()] = self._define(term)
        return names[root]

    def constant(self, term: Term) -> str:
        """A declared constant that equals the term, as assumptions and models need."""
        name = self.name(term)
        if term.op in (VARIABLE, PINNED):
            return name
        if name not in self._constants:
            constant = self._constants[name] = f"c!{len(self._constants)}"
            self.add(f"(declare-const {constant} {sort_of(term)})(assert (= {constant} {name}))")
        return self._constants[name]

    def _define(self, term: Term) -> str:
        if term.op in (VARIABLE, PINNED):
            return self._declare(term)
        if not term.args:
            return term.op
        body = f"({term.op} {' '.join([self._names[arg] for arg in term.args])})"
        name = self._defined.get(body)
        if name is None:
            name = self._defined[body] = f"t!{len(self._defined)}"
            self._lines.append(f"(define-const {name} {sort_of(term)} {body})")
        return name

    def _declare(self, variable: Term) -> str:
        name = f"v!{len(self._names)}"
        self.add(f"(declare-const {name} {sort_of(variable)})")
        if variable.op == PINNED:
            self.add(f"(assert (= {name} {variable.args[0].op}))")
        elif isinstance(variable, Num):
            if variable.low:
                self.add(f"(assert (bvuge {name} (_ bv{variable.low} {variable.width})))")
            if variable.high + 1 < 1 << variable.width:
                self.add(f"(assert (bvule {name} (_ bv{variable.high} {variable.width})))")
        return name


def sort_of(term: Term) -> str:
    return f"(_ BitVec {term.width})" if isinstance(term, Num) else "Bool"
