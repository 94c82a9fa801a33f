import json
import os
import re
from pathlib import Path
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from puzzles.faq import lay_out
from solver.budget import Budget
from solver.export.results import case_result, load_cases

CASE = """
game: hanami
title: {title}
reasoning: {title}
rules: [strength]
board: {{map: "- . -\\n. 1 .\\n~ ~ -"}}
players: [{player}, green]
partial: true
tokens: {{B2: [rice]}}
tiles: {{A2: green rice 2, C2: green lantern 2}}
play: [{player}: rice 3 at B1]
expect: {{legal: true}}
"""


def write_case(title="Three beats two", player="blue"):
    Path("case.yaml").write_text(CASE.format(title=json.dumps(title), player=json.dumps(player)))


def test_every_built_in_case_is_answered():
    cases = [case_result(case, Budget()) for case in load_cases()]
    faq = lay_out("faq", cases)
    assert faq.text.count("\n#### ") == faq.answers == len(cases) > 400
    assert set(re.findall(r'src="faq/([^"]+)"', faq.text)) == faq.diagrams.keys()


def test_the_page_is_faq_md_by_default(gyoji):
    write_case()
    assert gyoji("faq", "case.yaml").out == "faq.md: 1 answer, 1 diagram\n"
    assert Path("faq/three-beats-two.svg").is_file()


def test_an_answer_has_its_ruling_its_ground_and_a_diagram(gyoji):
    write_case()
    assert gyoji("faq", "case.yaml", "-o", "my faq.md").out == "my faq.md: 1 answer, 1 diagram\n"
    page = Path("my faq.md").read_text()
    assert "[strength](#hanami-strength) (1)" in page and "### Hanami: strength" in page
    assert "**Legal:** blue takes the rice." in page and "Ground: told." in page
    assert 'src="my%20faq/three-beats-two.svg"' in page
    assert ElementTree.parse("my faq/three-beats-two.svg").getroot().tag.endswith("svg")


def test_users_text_stays_text(gyoji):
    title = "<script>x</script> *a* [b](c) ![d](e) `f` &amp; \\ ../g #"
    write_case(title, player="<b>```*")
    assert gyoji("faq", "case.yaml", "-o", "faq.md").code == 0
    tokens = MarkdownIt().parse(Path("faq.md").read_text())
    heading = tokens[[token.tag for token in tokens].index("h4") + 1]
    assert [(child.type, child.content) for child in heading.children] == [("text", title)]
    html = MarkdownIt().render(Path("faq.md").read_text())
    assert "<script>" not in html and "<b>" not in html and html.count("<img") == 1
    assert "&lt;b&gt;```* takes the rice" in html
    assert len(os.listdir("faq")) == 1


def test_only_an_earlier_faq_is_replaced(gyoji):
    write_case()
    Path("faq.md").write_text("mine")
    assert gyoji("faq", "case.yaml", "-o", "faq.md").code == 2
    assert Path("faq.md").read_text() == "mine" and not Path("faq").exists()
    assert gyoji("faq", "case.yaml", "-o", "faq.md", "--force").code == 0

    write_case("Renamed")
    Path("faq/renamed.svg").write_text("mine")
    assert "renamed.svg" in gyoji("faq", "case.yaml", "-o", "faq.md").err
    Path("faq/renamed.svg").rename("faq/mine.svg")
    assert gyoji("faq", "case.yaml", "-o", "faq.md").code == 0
    assert sorted(os.listdir("faq")) == ["mine.svg", "renamed.svg"]


def test_the_page_must_be_markdown(gyoji):
    write_case()
    run = gyoji("faq", "case.yaml", "-o", "case.yaml")
    assert run.code == 2 and ".md" in run.err
