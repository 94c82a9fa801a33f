import pytest

from rules.english import printable
from rules.errors import BadInput
from rules.reading.words import one_of, split_commas, split_name, unknown, whole_number


@pytest.mark.parametrize("typed", ["1300", "1,300", "¥1,300", "1 300 yen", "１３００", "1300.0"])
def test_numbers_as_typed(typed):
    assert whole_number(typed, 0, 2000) == 1300


@pytest.mark.parametrize("typed", ["1.300", "13,00", "-1", "2001", "1e3", "", "9" * 5000])
def test_doubtful_numbers_are_refused(typed):
    with pytest.raises(BadInput, match="whole number"):
        whole_number(typed, 0, 2000)


def test_a_word_is_found_in_any_case_or_suggested():
    assert one_of("key", "To Move", ["to_move", "tiles"]) == "to_move"
    with pytest.raises(BadInput, match="did you mean `tiles`"):
        one_of("key", "tils", ["to_move", "tiles"])


def test_the_longest_name_that_fits_is_taken():
    assert split_name("ANNA  Maria rice 3", ["Anna", "Anna Maria"]) == ("Anna Maria", "rice 3")
    assert split_name("Anna’s rice 3", ["Anna", "Anna Maria"]) == ("Anna", "rice 3")


def test_a_thousands_comma_does_not_split_a_list():
    assert split_commas("red 1,300, blue 2;green") == ["red 1,300", "blue 2", "green"]


def test_escapes_are_spelt_out():
    assert printable("a\x1b[2J\u202eé") == "a\\x1b[2J\\u202eé"


def test_the_word_that_was_given_is_never_suggested():
    assert str(unknown("word", "Over", ["over", "oven"])) == "`Over` does not belong there"
