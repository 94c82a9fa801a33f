import pytest

from rules import limits
from rules.errors import BadInput
from rules.reading.document import parse_document, read_document
from tests.samples import DISPUTE

pytestmark = pytest.mark.usefixtures("either_parser")


def plain(text):
    return parse_document(text).plain()


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("a: no", "no"),
        ("a: 4.10", "4.10"),
        ("a: 010", "010"),
        ("a: “x: y”", "x: y"),
        ("a: ‘it’s’", "it’s"),
        ("a: [“blue ?”, ‘b’]", ["blue ?", "b"]),
        ("a: He said, “pass”", "He said, “pass”"),
        ('a: "He said: “pass”"', "He said: “pass”"),
        ("a: |\n  “kept”\n", "“kept”\n"),
        ("a: [?, x, ?]", ["?", "x", "?"]),
        ("a: {red: 1,300, blue: ¥2,000}", {"red": "1,300", "blue": "¥2,000"}),
        ("a: [red: 1,300, blue: buys for 1,000]", [{"red": "1,300"}, {"blue": "buys for 1,000"}]),
        ("a: {red: 700, 300}", {"red": "700", "300": None}),
        ("a: [600,100]", ["600", "100"]),
        ("a:\n- ?\n- b: ?  # unseen\n- {c: ?}", ["?", {"b": "?"}, {"c": "?"}]),
        ("a: Who, ?", "Who, ?"),
        ("a:\n  . ~\n  2 .\n", ". ~\n2 .\n"),
        ("a: >\n  - ~\n  - .\n", "- ~\n- .\n"),
        ("a: |\n    - ~\n  2 .\n", "- ~\n2 .\n"),
        ("a: >\n  . ~\n  1\n\n  2 .\n  .\n", ". ~ 1\n2 . .\n"),
        ("a:\n  - . ~\n  - 2 .\n", [". ~", "2 ."]),
        ("a: {B2:[rice], C2:}", {"B2": ["rice"], "C2": None}),
        ("a: {red:700}", {"red": "700"}),
        ("a:\n\tb: 1", {"b": "1"}),
        ("a:\u00a0b", "b"),
        ("a:\n  – b\n  – c", ["b", "c"]),
        ('{"a": "\\ud83c\\udf38"}', "🌸"),
        ("---\na: b\n...\n", "b"),
        ("```yaml\na: b\n```\n", "b"),
        ("a: {<<: {b: 1, c: 2}, c: 3}", {"b": "1", "c": "3"}),
    ],
)
def test_typed_forms(typed, value):
    assert plain(typed) == {"a": value}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(tmp_path, encoding, ending):
    path = tmp_path / "a.yaml"
    path.write_bytes(f"game: hibachi{ending}{ending}players: [Zoë, b]{ending}".encode(encoding))
    document = read_document(path)
    assert document.plain() == {"game": "hibachi", "players": ["Zoë", "b"]}
    assert [key.line for key, _ in document.pairs()] == [1, 3]
    assert len(document.report.warnings) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", "赤 𠮷田 Иван محمد דוד Γιώργος สมชาย राहुल 김민수 Şükrü 🌸".split())
def test_a_name_in_any_script_is_decoded(tmp_path, name, encoding):
    for text in (DISPUTE.replace("blue", name), f"game: hibachi\nplayers: [{name}, b]\n"):
        for padded in (text, text + "\n"):  # an even length could also be UTF-16
            (tmp_path / "a.yaml").write_bytes(padded.encode(encoding))
            report = read_document(tmp_path / "a.yaml").report
            assert (report.source, report.warnings) == (padded, [])


def test_utf_8_with_a_few_yen_signs_is_never_taken_for_another_encoding(tmp_path):
    lines = "  - [egg, 'you 500', 'egg for ¥200']\n" + "  - red: throws 100 -> egg\n" * 3
    for length in range(1, 200):  # the library samples a file at places that follow its length
        text = f"title: {'x' * length}\nplay:\n{lines * 12}"
        (tmp_path / "a.yaml").write_text(text, "utf-8")
        report = read_document(tmp_path / "a.yaml").report
        assert (report.source, report.warnings) == (text, [])


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)
CHAIN = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 100))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "is empty"),
        ("a: 1\nb: [1, 2\nc: 3", 2, "bracket"),
        ("a: 1\nb: c: d", 2, "`:` is out of place"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: 1\nb: \x1b[31m", 2, "control character `\\x1b`"),
        ("a: *b", 1, "nothing is named"),
        ("a: &a [*a]", 1, "nothing is named"),
        pytest.param("a: " + "[" * 5000, 1, "nested deeper", id="deep"),
        pytest.param(BOMB, 5, "limit of 100,000 values", id="bomb"),
        pytest.param(CHAIN, 32, "nested deeper", id="chain"),
        pytest.param("#" * (limits.FILE_BYTES + 1), None, "larger than", id="large"),
    ],
)
def test_refusals(text, line, cause):
    with pytest.raises(BadInput) as raised:
        parse_document(text, "f.yaml")
    [problem] = raised.value.problems
    assert (problem.file, problem.line) == ("f.yaml", line)
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: !important note", "put the text in quotes"),
        ("a: b\nc:d\ne: f", "a plain `:` and then a space"),
        ('a: "b\\n' + "\u0301\u0323" * 101 + '"', "200 accents"),
        ("a: |\n  b\n  " + "c" * 20_001, "20,000 letters"),
        ("a: &a " + "b" * 10_000 + "\nc: [" + "*a," * 100 + "]", "100,000 values"),
        ("".join(f"%TAG !a{n}! b\n" for n in range(102)) + "---\na: b", "directives"),
    ],
    ids=["tag", "colon", "accents", "line", "aliased-text", "directives"],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_document(text)


def test_a_text_of_many_lines_is_limited_too():
    with pytest.raises(BadInput, match="20,000 letters"):
        parse_document("|\n" + " a\n" * 10_001).text()


def test_a_tab_among_spaces_is_named_as_the_cause():
    with pytest.raises(BadInput, match="line 2 starts with a tab"):
        parse_document("a:\n\tb: 1\n  c: 2\n")
