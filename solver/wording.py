"""Rulings and solutions as text for a reader."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rules.catalogue import Basis, Ground, Rule
from rules.english import counted, victory
from rules.ruling import Event, Ruling
from solver.solving import Crosscheck, Engine, Solved

_GROUNDS = {
    Ground.BOX: "your box",
    Ground.REPORTED: "a reported component",
    Ground.READING: "a reading",
    Ground.STAND_IN: "a stand-in",
}


def shortened(text: str, most: int = 200) -> str:
    """As many of the first sentences as fit, or failing that clauses or words."""
    if len(text) <= most:
        return text
    head = text[: most - 3]
    for mark in (". ", "; ", ": ", ", ", " "):
        if (cut := head.rfind(mark)) > most // 3:
            return head[:cut] + ("." if mark == ". " else " ...")
    return f"{head}..."


def event_lines(events: Iterable[Event]) -> Iterator[str]:
    step = 0
    for event in events:
        lead = f"{event.step:>3}. " if event.step != step else "     " if step else ""
        step = event.step
        yield f"{lead}{event.text} [{event.rule}]"
        yield from (f"{' ' * len(lead)}  {detail}" for detail in event.details)


def verdict_line(ruling: Ruling[Any]) -> str:
    if illegal := ruling.illegal:
        return f"Illegal: step {illegal.step}: {illegal.reason.rstrip('.')}. [{illegal.rule}]"
    if ruling.over:
        return f"Legal. The game is over: {victory(ruling.winners)}."
    return "Legal. The game goes on."


def ruling_lines(ruling: Ruling[Any]) -> Iterator[str]:
    yield from event_lines(ruling.events)
    if ruling.events:
        yield ""
    yield verdict_line(ruling)
    if ruling.legal and (waiting := ruling.waiting):
        yield f"Next: {waiting.text} [{waiting.rule}]"
        yield from (f"  - {option}" for option in waiting.options)
    yield from basis_lines(ruling.rests_on)


def basis_lines(rests_on: Iterable[Basis]) -> Iterator[str]:
    for basis in rests_on:
        yield f"Rests on {_GROUNDS[basis.ground]}: {basis.text.rstrip('.')}. [{basis.rule}]"


def crosscheck_lines(
    crosscheck: Crosscheck, doubts: Sequence[str] = (), engine: Engine = Engine.BOTH
) -> Iterator[str]:
    yield {
        Crosscheck.AGREE: "Both engines agree.",
        Crosscheck.SKIPPED: f"Not cross-checked: only the {engine} engine ran.",
        Crosscheck.UNDECIDED: "NO VERDICT: undecided, because Z3 did not confirm this answer.",
        Crosscheck.DISAGREE: "NO VERDICT: the engines disagree. This is a bug in gyoji.",
    }[crosscheck]
    yield from (f"  {doubt}" for doubt in doubts if doubt)


def solved_lines(solved: Solved[Any], in_full: bool = False) -> Iterator[str]:
    count = len(solved.solutions)
    lead = "" if solved.crosscheck.settled else "Unconfirmed answer of the search. "
    if not count:
        yield f"{lead}Not winnable: there is no solution."
    elif solved.complete:
        yield f"{lead}Winnable, with {'a unique solution' if count == 1 else f'{count} solutions'}:"
    else:
        yield f"{lead}Winnable. The list is cut at {counted(count, 'solution')}; --all gives all:"
    for number, solution in enumerate(solved.solutions, 1):
        yield f"{number:>3}. {solution}"
    reasons = solved.explanation if in_full else solved.summary or solved.explanation
    if said := [*reasons, *map(str, solved.defaults or ())]:
        yield from ("", *said)


def rule_lines(rule: Rule) -> Iterator[str]:
    yield f"{rule.game} {rule.id} ({rule.ground})"
    yield f"  {rule.text}"
    for detail in rule.details.values():
        yield f"  - {detail.ground}: {detail.text}"
    if rule.option:
        yield f"  Option `{rule.option.name}`:"
        for index, (value, meaning) in enumerate(rule.option.values.items()):
            yield f"    {value}{'' if index else ' (default)'}: {meaning}"
