"""`make bench`: prints the table of docs/performance.md."""

import statistics
import tempfile
from pathlib import Path

import click

from bench.measuring import Bench, Row
from bench.workloads import GROUPS


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
@click.option("--cpu", is_flag=True, help="Count processor time, as suits a busy machine.")
def main(groups: tuple[str, ...], cpu: bool) -> None:
    """Measure the named groups of rows, or all of them."""
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), cpu)
        click.echo("| work | measured | target |\n|---|---|---|")
        for name in groups or GROUPS:
            for row in GROUPS[name](bench):
                click.echo(row)
        click.echo(Row("the most memory of any command above", bench.peak_megabytes, 400, "MB"))
        if floors := bench.floors:
            spread = f"from {min(floors):.2f} to {max(floors):.2f}"
            click.echo(f"\nThe floor was {statistics.median(floors):.2f} s, {spread}.")


main()
