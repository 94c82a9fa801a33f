"""The results of `check` as text, JSON and JUnit XML, and their coverage by rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any
from xml.etree import ElementTree

from rules.english import counted, printable
from rules.game import game_named
from solver.check.running import CaseResult, Status


def coverage(results: Sequence[CaseResult]) -> dict[str, dict[str, dict[str, int]]]:
    """For each game and each rule of play: the cases that name it, and those that break it."""
    named = Counter((result.game, rule) for result in results for rule in set(result.rules))
    broken = Counter((result.game, result.broken_rule) for result in results)
    return {
        game: {
            rule.id: {"cases": named[game, rule.id]}
            | ({"illegal": broken[game, rule.id]} if rule.breakable else {})
            for rule in game_named(game).catalogue.rules.values()
            if rule.in_play or named[game, rule.id]
        }
        for game in sorted({result.game for result in results if result.game})
    }


def coverage_lines(results: Sequence[CaseResult]) -> Iterator[str]:
    for game, rules in coverage(results).items():
        yield f"{game:<20}{'cases':>6}{'illegal':>9}"
        for rule, counts in rules.items():
            gap = "" if all(counts.values()) else "  <- not covered"
            yield f"  {rule:<18}{counts['cases']:>6}{counts.get('illegal', '-'):>9}{gap}"
        yield ""


def result_lines(results: Sequence[CaseResult], verbose: bool = False) -> Iterator[str]:
    for result in results:
        if verbose or result.status is not Status.PASSED:
            title = f": {result.title}" if result.title else ""
            yield f"{result.status.replace('-', ' ').upper()} {result.file}{title}"
            if result.status is not Status.BAD_INPUT:
                yield from (f"  {finding}" for finding in result.findings)
    counts = Counter(result.status for result in results)
    parts = [
        f"{counts[status]} {status.replace('-', ' ')}"
        for status in Status
        if counts[status] or status in (Status.PASSED, Status.FAILED)
    ]
    yield f"{counted(len(results), 'case')}: {', '.join(parts)}."


def results_json(results: Sequence[CaseResult]) -> dict[str, Any]:
    counts = Counter(result.status for result in results)
    return {
        "passed": counts[Status.PASSED],
        "failed": counts[Status.FAILED],
        "no_verdict": counts[Status.NO_VERDICT],
        "bad_input": counts[Status.BAD_INPUT],
        "cases": [result.to_json() for result in results],
        "coverage": coverage(results),
    }


def _test_names(results: Sequence[CaseResult]) -> list[str]:
    """A name of its own for each case, because GitLab shows only one of those that share a name."""
    titles = Counter(printable(result.title) for result in results)
    names: dict[str, None] = {}
    for result in results:
        title, file = printable(result.title), printable(result.file)
        name = base = file if not title else title if titles[title] == 1 else f"{title} ({file})"
        copies = count(2)
        while name in names:
            name = f"{base} ({next(copies)})"
        names[name] = None
    return list(names)


def junit_xml(results: Sequence[CaseResult]) -> bytes:
    counts = Counter(result.status for result in results)
    suite = ElementTree.Element(
        "testsuite",
        name="gyoji",
        tests=str(len(results)),
        failures=str(counts[Status.FAILED]),
        errors=str(counts[Status.NO_VERDICT] + counts[Status.BAD_INPUT]),
        time=f"{sum(result.seconds for result in results):.3f}",
    )
    for result, name in zip(results, _test_names(results), strict=True):
        case = ElementTree.SubElement(
            suite,
            "testcase",
            classname=result.game or "gyoji",
            name=name,
            file=printable(result.file),
            time=f"{result.seconds:.3f}",
        )
        if result.status is Status.SKIPPED:
            ElementTree.SubElement(case, "skipped")
        elif result.status is not Status.PASSED:
            findings = [printable(finding) for finding in result.findings]
            tag = "failure" if result.status is Status.FAILED else "error"
            problem = ElementTree.SubElement(case, tag, type=result.status, message=findings[0])
            problem.text = "\n".join(findings)
    suites = ElementTree.Element("testsuites")
    suites.append(suite)
    ElementTree.indent(suites)
    return bytes(ElementTree.tostring(suites, "utf-8", xml_declaration=True)) + b"\n"
