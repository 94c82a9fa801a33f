"""Mutation-test the procedural rule logic: `make mutate`.

`python -m tests.mutation.run hanami.contest` tries only the functions whose names start so.

A mutant is killed if a corpus case fails, or if the cross-check finds that it differs from Z3 on a
case or a random game. It exits 1 if the survivors are not those that survivors.yaml explains.
"""

import signal
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml

from rules.game import GAMES, game_named
from rules.record import Record
from rules.ruling import Ruling
from solver.budget import Budget
from solver.check.expectation import read_expectation
from solver.check.running import Status, run_case
from solver.crosscheck import differences
from solver.differential import random_record
from solver.export.results import load_cases
from solver.game import solver_for
from solver.solving import Engine
from tests.mutation.mutants import Mutant, all_mutants

RANDOM_GAMES = 3  # of each game, each also with one illegal step
SECONDS_FOR_A_RULING = 1  # of processor time, which ends a mutant's endless loop
BY_RANDOM_GAMES = "random games only"
SURVIVORS = Path(__file__).with_name("survivors.yaml")


@dataclass(frozen=True)
class Trial:
    """A record with all that is needed to judge a mutant on it, worked out once."""

    record: Record
    z3_ruling: Ruling
    sound_ruling: Ruling
    calls: frozenset  # the code that ruling on it runs

    @classmethod
    def of(cls, record: Record) -> "Trial":
        game, calls = record.game, set()
        sys.setprofile(lambda frame, event, _: calls.add(frame.f_code))
        ruling = game.adjudicate(record.position, record.play)
        sys.setprofile(None)
        z3_ruling = solver_for(game.name).rule(record.position, record.play, Budget())
        trial = cls(record, z3_ruling, ruling, frozenset(calls))
        if trial.fails(ruling):
            sys.exit(f"{record.file} fails with no mutant switched on")
        return trial

    def fails(self, ruling: Ruling) -> bool:
        record = self.record
        if any(differences(record.game, ruling, self.z3_ruling)):
            return True
        is_case = "expect" in record.notes
        return is_case and run_case(record, Engine.RULES, Budget()).status is not Status.PASSED

    def kills(self) -> bool:
        """Whether it catches the mutant that is switched on. A crash or a hang is caught too."""
        record = self.record
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_RULING)
        try:
            ruling = record.game.adjudicate(record.position, record.play)
            return ruling != self.sound_ruling and self.fails(ruling)
        except Exception:
            return True
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _out_of_time(number, frame):
    raise TimeoutError


def trials() -> dict[str, list[Trial]]:
    cases = [case for case in load_cases() if "winnable" not in read_expectation(case)]
    games = [
        random_record(game_named(name), 0, index, spoil)
        for name in GAMES
        for index in range(RANDOM_GAMES)
        for spoil in (False, True)
    ]
    return {"the corpus": [*map(Trial.of, cases)], BY_RANDOM_GAMES: [*map(Trial.of, games)]}


def killer(mutant: Mutant, groups: dict[str, list[Trial]]) -> str | None:
    code = mutant.function.__code__
    with mutant.switched_on():
        for name, group in groups.items():
            if any(trial.kills() for trial in group if code in trial.calls):
                return name
    return None


def main(prefixes: tuple[str, ...]) -> int:
    signal.signal(signal.SIGVTALRM, _out_of_time)
    explained = {
        (name, change): why
        for why, functions in yaml.safe_load(SURVIVORS.read_text()).items()
        for name, changes in functions.items()
        for change in changes
        if name.startswith(prefixes)
    }
    groups, fates, survivors = trials(), Counter(), set()
    for mutant in all_mutants(prefixes):
        key = mutant.name, mutant.change
        if name := killer(mutant, groups):
            fates[f"killed by {name}"] += 1
            if name == BY_RANDOM_GAMES:
                print(f"NO CASE KILLS {mutant.name}: {mutant.change}", flush=True)
            continue
        survivors.add(key)
        fates[f"survived: {explained.get(key, 'UNEXPLAINED')}"] += 1
        if key not in explained:
            print(f"SURVIVED {mutant.name}: {mutant.change}", flush=True)
    for name, change in sorted(explained.keys() - survivors):
        print(f"NO LONGER A SURVIVOR {name}: {change}")
    print(f"{fates.total()} mutants")
    for fate, count in sorted(fates.items()):
        print(f"{count:>6} {fate}")
    return int(survivors != explained.keys() or not fates)


if __name__ == "__main__":
    sys.exit(main(tuple(sys.argv[1:]) or ("",)))
