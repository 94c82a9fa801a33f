"""Messages name the page's controls, and not the file's keys."""

import pytest

HANAMI = "game: hanami\nboard: nihon\nplayers: [a, b]\n"
HIBACHI = "game: hibachi\nplayers: [a, b]\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HANAMI + "play: [a: dango cat 2 at P9]", "none is chosen for them under Set up"),
        (HIBACHI + "chips: {egg: [b 100]}", "the table has a 0 and b 1; is “The round so far”"),
        (HIBACHI + "play: [a: stops]", "“The round so far” is not set"),
        (HIBACHI + "phase: cooking\nchips: {egg: [b 100]}", "this late in the round, chips on egg"),
    ],
)
def test_a_view_names_controls(api, text, words):
    view = api("view", text=text)
    assert words in " ".join([*view["warnings"], view["ruling"]["verdict"]])


@pytest.mark.parametrize(
    ("job", "text", "words"),
    [
        ("solve", HIBACHI + "phase: actions\nhero: a", "“The round so far” is not “Throwing”"),
        ("review", HIBACHI, "no step has been played"),
    ],
)
def test_a_refused_job_names_controls(api, job, text, words):
    assert words in api(f"jobs/{job}", 400, text=text)["errors"][0]["cause"]
