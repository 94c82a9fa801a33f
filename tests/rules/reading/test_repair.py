"""Layout is forgiven and text is kept, by PyYAML's own parser as by libyaml."""

import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rules import BadInput, loads
from rules.json_text import to_json
from rules.reading import document
from rules.writing import to_yaml
from tests.samples import DISPUTE, PUZZLE, ROOT

pytestmark = pytest.mark.usefixtures("either_parser")


def read(text):
    node = document.parse_document(text)
    return node.plain(), [(warning.line, warning.cause) for warning in node.report.warnings]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("title: Club problem #12", {"title": "Club problem #12"}),
        ("Title: #12", {"Title": "#12"}),
        ("author: 山田\u3000#2  # who?", {"author": "山田\u3000#2"}),
        ("hints:\n- See park #2.\n- No # idea", {"hints": ["See park #2.", "No"]}),
        ("tries:\n- move: a #1\n  reason: b #2", {"tries": [{"move": "a", "reason": "b #2"}]}),
        ("reasoning: as in #3\n  and #4\n  # c\na: b", {"reasoning": "as in #3 and #4", "a": "b"}),
        ("title: Foo  # note", {"title": "Foo"}),
        ("title: Foo # note", {"title": "Foo"}),
        ("title:  # none yet\nhints: #1\n- a", {"title": None, "hints": ["a"]}),
        ("reasoning:\n# none\n  a\nhints:\n- #1", {"reasoning": "a", "hints": ["#1"]}),
        ("players: [a, b] #2 of them\npasses: 0 #1", {"players": ["a", "b"], "passes": "0"}),
        ("players: [P #1, P #2]\nturn: P #2", {"players": ["P #1", "P #2"], "turn": "P #2"}),
    ],
)
def test_a_number_sign_is_text_in_prose_and_a_comment_elsewhere(typed, meant):
    assert read(typed) == (meant, [])


@pytest.mark.parametrize(
    ("line", "value", "quoted_form"),
    [
        ("title: No #12: the trap", "No #12: the trap", '"No #12: the trap"'),
        ("title: Foo #hanami", "Foo", '"Foo #hanami"'),
        ("title: Problem # 12", "Problem", '"Problem # 12"'),
        ("title: Foo  #12", "Foo", '"Foo  #12"'),
        ("title: “Foo” #12", "Foo", '"“Foo” #12"'),
        ("players:\n- Anna #1", ["Anna"], '"Anna #1"'),
    ],
)
def test_a_doubtful_number_sign_is_warned_of(line, value, quoted_form):
    data, [(number, cause)] = read(f"a: b\n{line}")
    assert list(data.values()) == ["b", value]
    assert number == 2 + line.count("\n")
    assert quoted_form in cause


def test_a_number_sign_that_breaks_a_list_is_named():
    with pytest.raises(BadInput, match='"See park #2"'):
        read("hints: [Count, See park #2]\na: b")


@pytest.mark.parametrize(
    "text",
    [
        "花見\u3000第一問",
        "Problème n°\u00a012\u202f!",
        "Note:\u00a0this,\u00a0and\tthat",
        "a\u200bb\u200dc\u00ad Zoe\u0308 ＡＢ  ½",
        "“A” and “B”",
        "‘A’ and ‘B’",
        "“Pass”, he said",
        "See [“x”, ?] \\ud83c\\udf38",
    ],
)
def test_text_is_kept_in_every_style(text):
    block = f"one\n{text}\n– “two”\n• ?\n```\n\u3000map:\n  1 2\n  3 4\n\tend\n"
    indented = re.sub("(?m)^(?=.)", "    ", block)
    typed = (
        f"a: {text}\nb: '{text}'\nc: [x, '{text}']\nd: x\n  – {text}\n"
        f"e: 'x\n  – {text}'\nf:\n  - | # note\n{indented}"
    )
    on = f"x – {text}"
    assert read(typed)[0] == {
        "a": text,
        "b": text,
        "c": ["x", text],
        "d": on,
        "e": on,
        "f": [block],
    }


def test_a_paragraph_may_start_with_an_ideographic_space():
    assert read("a: |\n  \u3000桜\n  花\n")[0] == {"a": "\u3000桜\n花\n"}


@given(
    st.text(st.characters(exclude_categories=["Cs", "Cn"]) | st.sampled_from(' \n\xa0“”?:,[]#1"'))
)
def test_whatever_is_written_reads_back(text):
    data = {"title": text, "b": [text, {"c": text}], "hints": [text]}
    assert read(to_yaml(data)) == read(to_json(data)) == (data, [])


@pytest.mark.parametrize("gap", ["\u00a0", "\u3000", "\u2009", " \u00a0", " \u200b"])
@pytest.mark.parametrize("text", [DISPUTE, PUZZLE], ids=["dispute", "puzzle"])
def test_any_kind_of_space_lays_a_file_out(text, gap):
    assert loads(text.replace(" ", gap)) == loads(text)


def test_tabs_separate_words():
    assert loads(re.sub(r"(?<=\S) ", "\t", DISPUTE)) == loads(DISPUTE)


def test_unknown_values_need_no_quotes():
    assert read("a: [blue ?, ?, {b: ?}]\nc: {? d : e}")[0] == {
        "a": ["blue ?", "?", {"b": "?"}],
        "c": {"d": "e"},
    }


def test_clean_files_are_left_as_yaml_reads_them():
    cases = sorted(ROOT.glob("rules/*/data/cases/**/*.yaml"))[::8]
    for file in [*cases, *ROOT.glob("examples/*.yaml")]:
        text = file.read_text("utf-8")
        events = (yaml.parse(t, document._LOADER) for t in (text, document.Repair(text).text))
        assert len({tuple(getattr(event, "value", "") for event in run) for run in events}) == 1
