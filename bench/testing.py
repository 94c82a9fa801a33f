"""`gyoji test` against an honest Python engine, and against one with a fault."""

import sys
from collections.abc import Iterator

from bench.measuring import ROOT, Bench, Row
from rules.game import GAMES

_ENGINE = "import runpy; {}; runpy.run_module('tests.solver.testing.engine', run_name='__main__')"
_HONEST = _ENGINE.format("pass")
_BREAKS_TIES = _ENGINE.format(
    "from rules.hanami.engine import contest; contest.leader = lambda n: max(n, key=n.get)"
)


def testing(bench: Bench) -> Iterator[Row]:
    for game in GAMES:
        floors = bench.gyoji("test", game, "--", sys.executable, "-c", _HONEST)
        yield Row(f"`test`, the default run on an honest {game} engine", floors, 60)
    one_game = ("test", "hanami", ROOT / "tests/released/files/case.yaml", "--games", 1, "--")
    honest, faulty = (
        bench.gyoji(*one_game, sys.executable, "-c", c) for c in (_HONEST, _BREAKS_TIES)
    )
    yield Row("`test`, confirming and shrinking a failed Hanami game", faulty - honest, 20)
