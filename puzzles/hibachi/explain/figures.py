"""The table of a solution: a row for each way in which the throw can end."""

from collections.abc import Sequence

from puzzles.hibachi.explain.bids import Bids
from puzzles.hibachi.grade.difficulty import Judged
from puzzles.puzzle import Figures
from rules.english import listed
from rules.hibachi.components import ACTIONS
from solver.hibachi.explain.phrases import chili_text, has_knocking_twin, meal_text, space_name
from solver.hibachi.policy import Kind

_HEADER = ("lands", "bids there", "you sell", "you buy", "you cook")


def figures_of(judged: Judged) -> Figures:
    """The main line of each outcome in figures. A column with nothing in it is left out."""
    rows = [_row(judged, Bids(judged, case)) for case in judged.cases]
    used = [column for column in range(len(_HEADER)) if any(row[column] for row in rows)]
    cells = (tuple(row[column] or "none" for column in used) for row in rows)
    return Figures(tuple(_HEADER[column] for column in used), tuple(cells))


def _row(judged: Judged, bids: Bids) -> Sequence[str]:
    line, outcome = bids.case.line, bids.case.outcome
    knocked = listed(space_name(knock.source) for knock in outcome.knocks)
    knock = (
        ", knock" + f" from {knocked}" * (knocked != space_name(outcome.landing)) if knocked else ""
    )
    sales = (
        f"{it.choice} {it.space}"
        + f", {bids.sale_price(it)}{' each' * (it.choice > 1)}" * bool(bids.sale_price(it))
        for it in line.done(Kind.SELL)
    )
    cooks = (meal_text(it.choice) + chili_text(it) for it in line.done(Kind.COOK))
    return (
        space_name(outcome.landing)
        + (knock or ", no knock" * has_knocking_twin(outcome, judged.outcomes)),
        _contest(bids, outcome.landing),
        "; ".join(sales),
        "; ".join(f"{it.space}, {bids.cost(it)}" for it in line.done(Kind.BUY)),
        "as the draw allows" if len(line.winning_cards) > 1 else listed(cooks),
    )


def _contest(bids: Bids, space: str) -> str:
    plan = bids.case.plan
    if space not in (*ACTIONS, *plan.buys, *plan.sells):
        return ""
    rivals = (f"{bid.player} {bid}" for bid in bids.rivals(space))
    return ", ".join([f"you {sum(bids.own(space)):,}", *rivals])
