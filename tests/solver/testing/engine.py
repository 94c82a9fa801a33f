"""An engine to test: gyoji's own procedural one, reading questions as an outside program would.

`python -m tests.solver.testing.engine` serves it on standard input and output.
"""

import json
import sys

from rules.game import game_named
from rules.record import loads
from solver.budget import Budget
from solver.export.entries import expected
from solver.export.results import procedural_result


def honest(question, **options):
    """The whole answer. `options` are its own readings, whatever the question says."""
    game = game_named(question["id"].split("/")[0])
    data = game.import_entry(question)
    record = loads(json.dumps({"game": game.name, **data, "options": data["options"] | options}))
    result = procedural_result(record, question["kind"] == "solve", Budget())
    answer = {"id": question["id"], **expected(record, result)}
    if answer.get("illegal"):
        del answer["illegal"]["any_of"]
    answer.get("position", {}).pop("options", None)
    return answer


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(honest(json.loads(line))), flush=True)
