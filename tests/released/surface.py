"""What a program can rely on: public names, flags and JSON keys, as plain data.

`python -m tests.released.surface` adds today's surface to the pinned files, at a release.
"""

import contextlib
import dataclasses
import enum
import inspect
import io
import json
import re
import shlex
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import click

import cli
from tests.samples import ROOT

HERE = Path(__file__).parent
LIBRARY = ("gyoji", "puzzles", "rules", "solver")
# Under these keys, the next level is data (names, spaces, cards) and not part of the format.
DATA_KEYS = re.compile(
    r"position|awards|then|winning_landings|rejections|themes|options|strengths|aims|totals"
    r"|coverage|tokens|market|outcomes"
)


def public_names():
    """Each name in a package's `__all__`, by its dotted path."""
    for top in LIBRARY:
        for file in sorted((ROOT / top).rglob("__init__.py")):
            package = import_module(".".join(file.parent.relative_to(ROOT).parts))
            for name in getattr(package, "__all__", ()):
                yield f"{package.__name__}.{name}", getattr(package, name)


def resolve(dotted):
    package, _, name = dotted.rpartition(".")
    return getattr(import_module(package), name)


def parameters(function):
    return [
        [each.name, each.kind.name, None if each.default is each.empty else _shown(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def _shown(default):
    return re.sub(r" at 0x\w+", "", repr(default))


def describe(thing):
    """A function's parameters, an enum's values, or a class's constructor and members."""
    if not inspect.isclass(thing):
        return {"parameters": parameters(thing)} if callable(thing) else {}
    if issubclass(thing, enum.Enum):
        return {"values": {member.name: member.value for member in thing}}
    own_constructor = inspect.isfunction(thing.__init__) or hasattr(thing, "_fields")
    return {"parameters": parameters(thing) if own_constructor else [], "members": members(thing)}


def members(kind):
    found = {}
    if dataclasses.is_dataclass(kind):
        found = {field.name: None for field in dataclasses.fields(kind)}
    for base in kind.__mro__:
        if base.__module__.partition(".")[0] in LIBRARY:
            for name in vars(base):
                value = getattr(kind, name, None)
                is_method = callable(value) and inspect.isroutine(value) and name[0] != "_"
                found.setdefault(name, parameters(value) if is_method else None)
    return {name: found[name] for name in sorted(found) if not name.startswith("_")}


def result_types():
    """The classes that public functions return, which need not be in any `__all__`."""
    import puzzles.book
    import rules
    import solver.check
    import solver.hanami

    hanami = rules.load(HERE / "files/dispute.yaml")
    puzzle = rules.load(HERE / "files/last-tie.yaml")
    hibachi = rules.load(HERE / "files/last-throw.yaml")
    ruled, solved = solver.adjudicate(hanami), solver.solve(puzzle)
    results = {
        "hanami game": hanami.game,
        "hibachi game": hibachi.game,
        "board": hanami.position.board,
        "rule": rules.find_rules("copy")[0],
        "adjudicate": ruled,
        "event": ruled.ruling.events[0],
        "award": ruled.ruling.awards[0],
        "solve": solved,
        "hanami solution": solved.solutions[0],
        "hibachi solution": solver.solve(hibachi).solutions[0],
        "park": solver.hanami.park(["rice"], ["blue rice 3", "green cat 2"]),
        "check": solver.check.check([HERE / "files/case.yaml"])[0],
        "prove": next(iter(solver.prove(["copy-of-a-copy"]))),
        "verify": puzzles.verify(puzzle),
        "annotate": puzzles.annotate(puzzle, (HERE / "files/last-tie.yaml").read_text("utf-8")),
        "generate": puzzles.generate("hanami", 0),
        "read_outline": puzzles.book.read_outline([], 2),
    }
    return {name: members(type(result)) for name, result in results.items()}


def flags():
    """Each command's options and arguments, with what kind of value each takes."""
    from gyoji.commands.group import gyoji

    context = click.Context(gyoji)
    return {
        name: {
            spelling if spelling[0] == "-" else f"argument {place}": _takes(parameter)
            for place, parameter in enumerate(gyoji.get_command(context, name).params)
            for spelling in parameter.opts
        }
        for name in gyoji.list_commands(context)
    }


def _takes(parameter):
    if getattr(parameter, "is_flag", False):
        return "nothing"
    return "values" if parameter.multiple or parameter.nargs != 1 else "value"


def key_paths(value, path=""):
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, path)}
    if not isinstance(value, dict):
        return set()
    found = set()
    for key, item in value.items():
        found.add(f"{path}{key}")
        if not DATA_KEYS.fullmatch(key):
            found |= key_paths(item, f"{path}{key}.")
        elif key == "position" and isinstance(item, dict):
            found |= {f"{path}{key}.{inner}" for inner in item}
    return found


def json_keys(line):
    """The keys that a command line prints with `--json`. `$F` is the folder of stored files."""
    arguments = [word.replace("$F", str(HERE / "files")) for word in shlex.split(line)]
    printed = io.StringIO()
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        contextlib.redirect_stdout(printed),
    ):
        cli.run([arguments[0], "--json", *arguments[1:]])
    return sorted(key_paths(json.loads(printed.getvalue())))


def pinned(name):
    return json.loads((HERE / f"{name}.json").read_text("utf-8"))


def _pin(name, entries):
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(item)}" for key, item in entries.items())
    (HERE / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", "utf-8")


if __name__ == "__main__":
    _pin("names", {name: describe(thing) for name, thing in public_names()})
    _pin("results", result_types())
    _pin("flags", flags())
    _pin("keys", {line: json_keys(line) for line in [*pinned("keys"), *sys.argv[1:]]})
