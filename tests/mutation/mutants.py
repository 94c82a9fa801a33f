"""Small changes to the procedural rule logic, each of which can be switched on in this process.

mutmut supplies the changes, but does not run them: its own runner passes over properties, starts
pytest for every mutant, and cannot tell a rule from the sentence that explains it.
"""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from importlib import import_module
from pathlib import Path
from types import FunctionType

import libcst as cst
import yaml
from mutmut.mutation.mutators import mutation_operators

SCOPE = yaml.safe_load(Path(__file__).with_name("scope.yaml").read_text())
_WORDING = SCOPE["wording"]


def _drop_an_operand(node):
    return node.left, node.right


def _never_take_the_branch(node):
    yield node.with_changes(test=cst.Name("False"))


def _drop_the_call(node):
    if isinstance(node.value, cst.Call):
        yield cst.Pass()


# A forgotten condition is the commonest fault in a referee, and mutmut has no change for it.
_OPERATORS = [
    *((kind, change) for kind, name, change in mutation_operators if name != "string.upper"),
    (cst.BooleanOperation, _drop_an_operand),
    (cst.If, _never_take_the_branch),
    (cst.Expr, _drop_the_call),
]


@dataclass(frozen=True)
class Mutant:
    name: str  # such as `hanami.contest.leader`
    function: FunctionType
    original: str
    source: str

    @property
    def change(self) -> str:
        """The first line that differs, as it is in the mutant."""
        pairs = zip(self.original.splitlines(), self.source.splitlines(), strict=False)
        old, new = next((old.strip(), new.strip()) for old, new in pairs if old != new)
        says_little = new in ("pass", "if False:", "elif False:", ")") or new.endswith(",")
        return f"{old} => {new}" if says_little else new.split("  # ")[0]

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        function, made = self.function, {}
        exec(self.source, function.__globals__, made)
        mutant = made[function.__name__]
        saved = function.__code__, function.__defaults__
        function.__code__, function.__defaults__ = mutant.__code__, mutant.__defaults__
        try:
            yield
        finally:
            function.__code__, function.__defaults__ = saved


def all_mutants(prefixes: tuple[str, ...]) -> Iterator[Mutant]:
    for short_name, left_out in SCOPE["modules"].items():
        game, file = short_name.split(".")
        module = import_module(f"rules.{game}.engine.{file}")
        for path, node in _functions(cst.parse_module(inspect.getsource(module)).body):
            name = ".".join((short_name, *path))
            if {*path} & {*left_out, *_WORDING["functions"]} or not name.startswith(prefixes):
                continue
            function = reduce(inspect.getattr_static, path, module)
            function = function.fget if isinstance(function, property) else function
            node = node.with_changes(decorators=(), leading_lines=())
            original = cst.Module([node]).code
            for source in dict.fromkeys(_sources(node)):
                if source != original:
                    yield Mutant(name, function, original, source)


def _functions(body, path=()):
    for node in body:
        if isinstance(node, cst.ClassDef):
            yield from _functions(node.body.body, (node.name.value,))
        elif isinstance(node, cst.FunctionDef):
            yield (*path, node.name.value), node


def _sources(function):
    for node in _logic_in(function):
        for kind, change in _OPERATORS:
            for changed in change(node) if isinstance(node, kind) else ():
                yield cst.Module([function.deep_replace(node, changed)]).code


def _logic_in(node):
    """Every node that is not part of an annotation or of some wording."""
    if isinstance(node, cst.Annotation) or _is_wording(node):
        return
    if _called(node) in _WORDING["refusals"]:  # only the rule cited is part of the ruling
        yield from _logic_in(node.args[0])
        return
    yield node
    for child in node.children:
        yield from _logic_in(child)


def _is_wording(node) -> bool:
    if isinstance(node, cst.SimpleString):
        return " " in node.value
    if isinstance(node, cst.Assign):
        return _last_name(node.targets[0].target) in _WORDING["variables"]
    if isinstance(node, cst.AugAssign):
        return _last_name(node.target) in _WORDING["variables"]
    if isinstance(node, cst.Expr):
        return _is_wording(node.value)
    if isinstance(node, cst.SimpleStatementLine | cst.IndentedBlock):
        return all(map(_is_wording, node.body))
    if isinstance(node, cst.If | cst.Else | cst.For):
        otherwise = getattr(node, "orelse", None)
        return _is_wording(node.body) and (otherwise is None or _is_wording(otherwise))
    return isinstance(node, cst.FormattedString) or _called(node) in _WORDING["functions"]


def _called(node) -> str | None:
    return _last_name(node.func) if isinstance(node, cst.Call) else None


def _last_name(node) -> str | None:
    node = node.attr if isinstance(node, cst.Attribute) else node
    return node.value if isinstance(node, cst.Name) else None
