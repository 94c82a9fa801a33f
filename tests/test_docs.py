"""The manual's examples run, and its links and tables are true."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from rules import find_rules, limits, loads
from tests.samples import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, *languages):
    found = re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", page.read_text("utf-8"))
    return [text for language, text in found if language in languages]


def pages_with(*languages):
    pages = [page for page in PAGES if blocks(page, *languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def checkout(gyoji):
    shutil.copytree(ROOT / "examples", "examples")


@pages_with("console")
def test_commands_print_what_is_shown(gyoji, checkout, page):
    for text in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ gyoji (.*)\n((?:(?!\$ ).*\n)*)", text):
            arguments, _, target = command.partition(" > ")
            run = gyoji(*shlex.split(arguments))
            assert run.code == 0, (command, run.err)
            if target:
                Path(target).write_text(run.out, "utf-8")
            if shown:
                pattern = shown.replace("...\n", "...")
                assert doctest.OutputChecker().check_output(pattern, run.out, doctest.ELLIPSIS), (
                    run.out
                )


@pages_with("pycon", "python")
def test_python_examples_run(checkout, page):
    source = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0
    for text in blocks(page, "python"):
        exec(text, {})


@pages_with("yaml")
def test_game_files_load_and_are_legal(gyoji, page):
    for text in blocks(page, "yaml"):
        if text.startswith("game:") and "players:" in text:
            command = "check" if "expect" in loads(text).notes else "adjudicate"
            assert gyoji(command, "-", stdin=text).code == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text("utf-8")
    links = re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    paths = re.findall(r"`((?:rules|solver|puzzles|gyoji|tests|bench)/[a-z_/.0-9-]*)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_linked_headings_exist(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", page.read_text("utf-8")):
        assert anchor in anchors(page.parent / file if file else page)


def test_the_readme_links_every_page():
    text = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name}" not in text] == []


def test_the_rules_page_has_every_rule():
    text = (ROOT / "docs/rules.md").read_text("utf-8")
    for rule in find_rules():
        assert f"| `{rule.id}` | {rule.text} | **{rule.ground}**" in text
        assert all(detail.text.rstrip(".") in text for detail in rule.details.values())


def test_the_formats_page_has_every_limit():
    text = (ROOT / "docs/formats.md").read_text("utf-8").partition("## Limits")[2]
    stated = set(re.findall(r"\d[\d,]*\d", text))
    assert {f"{value:,}" for name, value in vars(limits).items() if name.isupper()} == stated
