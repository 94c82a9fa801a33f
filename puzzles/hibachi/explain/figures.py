"""The table of a solution: a row for each way in which the throw can end."""

from collections.abc import Callable, Sequence

from puzzles.hibachi.explain.bids import Bids
from puzzles.hibachi.grade.difficulty import Judged
from puzzles.puzzle import Figures
from rules.english import listed
from rules.hibachi.components import ACTIONS, MISS, OUT, space_name
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.line import Event, Line
from solver.hibachi.explain.phrases import has_knocking_twin
from solver.hibachi.policy import Kind

_BIDS = "Bids there"
_HEADER = ("Lands", _BIDS, "You sell", "You buy", "Chilies for")


def figures_of(judged: Judged) -> Figures:
    """The main line of each outcome in figures."""
    tables = [Bids(judged, case) for case in judged.cases]
    rows = [_row(judged, bids) for bids in tables]
    table, former = _table(rows), _table(list(map(_former_row, tables, rows)))
    so_far = " so far" * any(it != judged.hero for bids in tables for it in bids.throwers)
    header = (name + so_far * (name == _BIDS) for name in table.header)
    return Figures(tuple(header), table.rows, former)


def _former_row(bids: Bids, row: Sequence[str]) -> Sequence[str]:
    """A row as older files hold it: only the bids that matter, and looser bounds on prices."""
    (lands, there, sales, _, chilies), line = row, bids.case.line
    used = (*ACTIONS, *line.plan.buys, *line.plan.sells, *line.chili_for)
    bids_told = there * (line.outcome.landing in used)
    return lands, bids_told, sales, _purchases(line, bids.cost_bound), chilies


def _table(rows: Sequence[Sequence[str]]) -> Figures:
    """A column with nothing in it is left out."""
    used = [column for column in range(len(_HEADER)) if any(row[column] for row in rows)]
    cells = (tuple(row[column] or "none" for column in used) for row in rows)
    return Figures(tuple(_HEADER[column] for column in used), tuple(cells))


def _row(judged: Judged, bids: Bids) -> Sequence[str]:
    line, outcome = bids.case.line, bids.case.outcome
    return (
        _landing(outcome, judged.outcomes),
        _contest(bids, outcome.landing),
        ", ".join(_sale(bids, sale) for sale in line.done(Kind.SELL)),
        _purchases(line, bids.cost),
        ", ".join(line.chili_for),
    )


def _purchases(line: Line, cost: Callable[[Event], str]) -> str:
    return ", ".join(f"{it.space} for {cost(it)}" for it in line.done(Kind.BUY))


def _landing(outcome: Outcome, among: Sequence[Outcome]) -> str:
    """A short label, with as much of the knocks as tells it from the others."""
    name = space_name(outcome.landing)
    if not outcome.knocks:
        return name + ", no knock" * has_knocking_twin(outcome, among)
    if sum(it.landing == outcome.landing and bool(it.knocks) for it in among) > 1:
        moves = (f"{it.chip} to {space_name(it.target)}" for it in outcome.knocks)
        return f"{name}, knocking {listed(moves)}"
    sources = listed(space_name(knock.source) for knock in outcome.knocks)
    return f"{name}, knock" + f" from {sources}" * (sources != name)


def _contest(bids: Bids, space: str) -> str:
    if space in (MISS, OUT):
        return ""
    rivals = (f"{bid.player} {bid}" for bid in bids.rivals(space))
    return ", ".join([f"you {sum(bids.own(space)):,}", *rivals])


def _sale(bids: Bids, sale: Event) -> str:
    price = bids.sale_price(sale)
    return f"{sale.choice} {sale.space}" + f" for {price}{' each' * (sale.choice > 1)}" * bool(
        price
    )
