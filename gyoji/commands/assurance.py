"""`check`, `prove` and `compare`: the commands that test gyoji, or another's cases."""

from pathlib import Path

import click

from gyoji.commands import common
from gyoji.commands.common import Exit
from rules.game import GAMES, game_named
from rules.record import load
from rules.writing import write_atomically
from solver.budget import Budget
from solver.proof import Verdict
from solver.solving import Crosscheck, Engine

_DISAGREEMENTS_SAVED = 3


@click.command()
@click.argument("paths", nargs=-1, callback=common.expand_wildcards)
@common.engine_option
@click.option("--rule", "rules", multiple=True, metavar="ID", help="Only this rule's cases.")
@click.option("--coverage", is_flag=True, help="Count the cases of each rule.")
@click.option("-v", "--verbose", is_flag=True, help="List the cases that pass too.")
@click.option(
    "--junit", type=click.Path(dir_okay=False, path_type=Path), help="Write JUnit XML here."
)
@common.force_option
@common.json_option
@common.limit_options
def check(
    paths: tuple[str, ...],
    engine: Engine,
    rules: tuple[str, ...],
    coverage: bool,
    verbose: bool,
    junit: Path | None,
    force: bool,
    as_json: bool,
    seconds: float,
    rlimit: int,
) -> None:
    """Run files that have `expect`; by default the built-in rulings.

    The timeout is for each case.

    \b
    Example:
      gyoji check my-cases --rule copy --junit report.xml
    """
    from solver.check import reports, running
    from solver.check.running import Status

    if junit and junit.suffix.lower() in (".yaml", ".yml", ".json"):
        common.refuse_to_overwrite(junit, force)
    results = running.check(paths, engine, rules, seconds, rlimit)
    if junit:
        write_atomically(junit, reports.junit_xml(results))
    disputed = [result for result in results if result.crosscheck is Crosscheck.DISAGREE]
    for result in disputed[:_DISAGREEMENTS_SAVED]:
        if Path(result.file).is_file():
            common.keep_disagreement(load(result.file), result.crosscheck, result.solved)
    for result in results:
        if result.status is Status.BAD_INPUT:
            common.note(*(f"error: {message}" for message in result.messages))
    lines = [*(reports.coverage_lines(results) if coverage else ())]
    lines += reports.result_lines(results, verbose)
    common.report(as_json, reports.results_json(results), lines)
    seen = {result.status for result in results}
    common.leave_with_worst(
        bad=Status.BAD_INPUT in seen, unsettled=Status.NO_VERDICT in seen, no=Status.FAILED in seen
    )


@click.command()
@click.argument("names", nargs=-1)
@click.option("--full", is_flag=True, help="Wider bounds, for as long as they take.")
@common.json_option
@common.budget_option
@click.pass_context
def prove(
    context: click.Context, names: tuple[str, ...], full: bool, as_json: bool, budget: Budget
) -> None:
    """Prove the engines' rulings equal, and the stated properties true.

    NAMES picks the proofs whose names contain any of them.

    \b
    Example:
      gyoji prove hanami --full
    """
    from solver import proving
    from solver.disagreement import save_evidence

    def by_default(option: str) -> bool:
        return context.get_parameter_source(option) is click.core.ParameterSource.DEFAULT

    if full:
        rlimit = 2**32 - 1 if by_default("rlimit") else budget.rlimit
        budget = Budget(rlimit, None if by_default("seconds") else budget.deadline)
    proofs = []
    for result in proving.prove(names, full, budget):
        proofs.append(result.to_json())
        if not as_json:
            common.say(*result.lines())
        if example := result.finding.counterexample:
            text = example.to_yaml(title=f"A counterexample to {result.proof.name}")
            proofs[-1]["counterexample"] = path = str(save_evidence("counterexample", text))
            common.note(f"The counterexample is saved as {path}")
    verdicts = [proof["verdict"] for proof in proofs]
    totals = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in Verdict)
    common.report(as_json, {"proofs": proofs}, [f"{totals}."])
    if Verdict.REFUTED in verdicts:
        common.leave(Exit.NO)
    common.leave_with_worst(unsettled=Verdict.UNDECIDED in verdicts)


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--games", "count", type=click.IntRange(1), default=100, help="Default: 100 of each.")
@common.seed_option
@common.json_option
def compare(games: tuple[str, ...], count: int, seed: int, as_json: bool) -> None:
    """Have both engines rule on random games, each also with one illegal step.

    \b
    Example:
      gyoji compare hanami --games 1000
    """
    from gyoji.commands.progress import progress_bar
    from solver.differential import compare_engines

    agreed, disputes = 0, []
    chosen = [game_named(name) for name in games or GAMES]
    with progress_bar("Comparing", 2 * count * len(chosen)) as advance:
        for game in chosen:
            for result in compare_engines(game, count, seed):
                advance()
                if result.crosscheck is Crosscheck.AGREE:
                    agreed += 1
                    continue
                disputes.append({"game": game.name, "doubts": list(result.doubts)})
                common.note(*result.doubts)
                if len(disputes) <= _DISAGREEMENTS_SAVED:
                    common.keep_disagreement(result.record, result.crosscheck)
    summary = f"The engines agree on {agreed:,} of {agreed + len(disputes):,} records."
    common.report(as_json, {"agreed": agreed, "disputes": disputes}, [summary])
    common.leave_with_worst(unsettled=bool(disputes))
