"""The faults that are planted in the test engines, and the questions that catch each.

A `.faults` file has a heading for a piece of an engine's source, and under it the ways to get that
piece wrong. `$` stands for the piece itself:

    [strength] sum(self.strength(space, token) for space in own)
        a total is capped at 7 => min(7, $)

A fault that ends in `(reading)` goes against a reading of its rule, not against what is told. One
that ends in `(position)` need not show in `legal`, `awards`, `over` or `winners`.
"""

import inspect
import re
import sys
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from textwrap import dedent

from rules.game import game_named
from solver.export.game import exporter_for
from solver.testing.matching import AnswerMatcher
from tests.solver.testing.planted.hanami import Hanami
from tests.solver.testing.planted.hibachi import Hibachi

ENGINES = {"hanami": Hanami, "hibachi": Hibachi}
VERDICT = ("legal", "awards", "over", "winners")


@dataclass(frozen=True)
class Fault:
    game: str
    rule: str
    name: str
    right: str
    wrong: str

    def __str__(self):
        return f"{self.rule}: {self.name}"

    @property
    def is_told(self):
        ground = game_named(self.game).catalogue.rules[self.rule].ground
        return ground.value == "told" and "(reading)" not in self.name

    @property
    def shows_in_the_verdict(self):
        return "(position)" not in self.name

    @cached_property
    def engine(self):
        """The game's engine with this fault switched on."""
        honest, methods = ENGINES[self.game], {}
        found = [source for source in _methods(honest) for _ in range(source.count(self.right))]
        assert len(found) == 1, f"{self.right} is in the engine {len(found)} times"
        changed = found[0].replace(self.right, self.wrong.replace("$", self.right))
        exec(changed, vars(sys.modules[honest.__module__]), methods)
        return type(honest.__name__, (honest,), methods)

    def is_caught(self, entries, keys=None):
        return any(self._shows(entry, keys) for entry in entries)

    def _shows(self, entry, keys):
        try:
            return bool(differences(self.engine, entry, keys))
        except (LookupError, ValueError):  # a crash is luck: another engine might go on
            return False


@cache
def _methods(engine):
    return [dedent(inspect.getsource(m)) for m in vars(engine).values() if inspect.isfunction(m)]


@cache
def faults(game):
    found = []
    for line in Path(__file__).with_name(f"{game}.faults").read_text().splitlines():
        if heading := re.fullmatch(r"\[(\S+)\] (.+)", line):
            rule, right = heading.groups()
        elif line:
            name, wrong = line.strip().split(" => ")
            found.append(Fault(game, rule, name, right, wrong))
    return found


def differences(engine, entry, keys=None):
    """Where an engine's answer, or just those keys of it, is not what an entry expects."""
    answer, game = engine.answer(entry), entry["id"].split("/")[0]
    given = {key: answer[key] for key in keys or answer if key != "id"}
    matcher = AnswerMatcher(game_named(game).ordered_keys, counts=exporter_for(game).counts)
    return list(matcher.differences(given, entry["expect"]))
