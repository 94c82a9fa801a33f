"""Running the named proofs."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from rules.box import Box
from rules.errors import NoVerdict
from rules.game import GAMES, game_named
from rules.reading.words import fold, unknown
from solver.budget import Budget
from solver.differential import random_records
from solver.game import solver_for
from solver.proof import Finding, Proof, Verdict
from solver.stage_proofs import sampled


@dataclass(frozen=True)
class ProofResult:
    proof: Proof
    finding: Finding
    seconds: float

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.proof.name,
            "statement": self.proof.statement,
            "bounds": self.proof.bounds,
            "verdict": self.finding.verdict.value,
            "cases": self.finding.cases,
            "detail": self.finding.detail,
            "seconds": round(self.seconds, 3),
        }

    def lines(self) -> Iterator[str]:
        finding = self.finding
        cases = "" if finding.cases is None else f", {finding.cases:,} inputs"
        yield f"{finding.verdict.upper():<10}{self.proof.name} ({self.seconds:.2f} s{cases})"
        for line in (self.proof.statement, f"Bounds: {self.proof.bounds}", finding.detail):
            if line:
                yield f"{'':<10}{line}"


def select_proofs(
    names: Iterable[str] = (), full: bool = False, boxes: Iterable[Box] = ()
) -> list[Proof]:
    """The proofs whose names contain any of `names`, or all of them."""
    by_game = {box.game: box for box in boxes}
    proofs = [proof for game in GAMES for proof in _proofs(game, full, by_game.get(game))]
    wanted = [fold(name) for name in names]
    for name in wanted:
        if not any(name in proof.name for proof in proofs):
            raise unknown("proof", name, [proof.name for proof in proofs])
    return [proof for proof in proofs if not wanted or any(name in proof.name for name in wanted)]


def _proofs(name: str, full: bool, box: Box | None) -> Iterator[Proof]:
    yield from solver_for(name).proofs(full, box)
    game, count = game_named(name), 300 if full else 3
    for edition in (None, *game.editions) if game.has_random_games else ():
        kind = f"{edition} " if edition else ""
        yield sampled(
            f"{name}.equal-{kind.replace(' ', '-')}games",
            "The whole engines rule alike on whole games, legal or with one illegal step.",
            f"{count} seeded {kind}games of 2 to 4 players, each also spoiled",
            partial(random_records, game, count, box=(box or game.our_box).with_edition(edition)),
        )


def prove(
    names: Iterable[str] = (),
    full: bool = False,
    budget: Budget | None = None,
    boxes: Iterable[Box] = (),
) -> Iterator[ProofResult]:
    """Run proofs one at a time. `full` takes wider bounds, and each box replaces its game's own."""
    for proof in select_proofs(names, full, boxes):
        started = time.monotonic()
        try:
            finding = proof.run(budget or Budget())
        except NoVerdict as limit:
            finding = Finding(Verdict.UNDECIDED, detail=str(limit))
        yield ProofResult(proof, finding, time.monotonic() - started)
