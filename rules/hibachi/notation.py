"""Steps and outcomes as people type them. `str` writes them."""

import re
from collections import Counter
from collections.abc import Callable

from rules import limits
from rules.english import quoted
from rules.errors import BadInput
from rules.hibachi import steps
from rules.hibachi.components import Edition, recipe_text
from rules.hibachi.steps import TABLE, Knock, Outcome, Step
from rules.hibachi.table import Point, looks_like_point, parse_point
from rules.hibachi.vocabulary import (
    CHILI,
    NEEDS_RETAIL,
    Vocabulary,
    chip_value,
    leading_count,
    named,
    tidy,
)
from rules.reading.words import fold, unknown, whole_number

_MOST_KNOCKS = 24  # every chip in the box
_ARROW = r" ?(?:-{1,2}>|=>|[>⇒⟶➔➜]) ?| (?:to|on|onto|in|into|at) "

# Each kind of step, as the error for a malformed one shows it.
_FORMS = {
    "throws": "`throws 300 -> meat`",
    "declines": "`declines throw` or `declines meat for 700`",
    "keeps": "`keeps egg`",
    "reserves": "`reserves egg+meat+rice`",
    "opens": "`opens meat`",
    "sells": "`sells 2 meat`",
    "buys": "`buys meat for 700`",
    "cooks": "`cooks egg+meat+rice`",
    "stops": "`stops`",
    "shows": "`shows egg+meat+rice`",
    "deals": "`deals egg, egg, meat, rice`",
}
_OTHER_VERBS = {"passes": "declines", "purchases": "buys", "completes": "cooks", "claims": "cooks"}


def read_outcome(typed: str, words: Vocabulary) -> Outcome:
    """The outcome that is typed as `meat` or `meat knocking blue 400 from meat to miss`."""
    landing, knocks = _landing_and_knocks(tidy(typed), words)
    return Outcome(words.space(landing), knocks)


def read_step(who: str, typed: str, words: Vocabulary) -> Step:
    """The step that `who`, a player or `table`, takes. Raises `BadInput` if it is unreadable."""
    text = tidy(typed).removesuffix(".")
    word = re.split(r"[^a-z]", text, maxsplit=1)[0]
    verb, rest = named(word, (*_FORMS, *_OTHER_VERBS)), text.removeprefix(word).lstrip(": ")
    if verb is None:
        raise unknown("step", text.split(" ")[0], _FORMS)
    verb = _OTHER_VERBS.get(verb, verb)
    by_table = verb in ("shows", "deals")
    if by_table and fold(who) != TABLE:
        raise BadInput(f"it is the table that {verb}; write `table: {verb} ...`")
    if not by_table and who not in words.players:
        raise BadInput(f"the table only shows and deals; name the player who {verb}")
    readers: dict[str, Callable[[], Step | None]] = {
        "throws": lambda: _throw(who, rest, words),
        "declines": lambda: _decline(who, rest, words),
        "keeps": lambda: steps.Keep(who, _one_card(rest, words)),
        "reserves": lambda: steps.Reserve(who, words.recipe(rest)),
        "opens": lambda: steps.Open(who, _one_card(rest.removesuffix(" bowl"), words)),
        "sells": lambda: _sale(who, rest, words),
        "buys": lambda: _answer(steps.Buy, who, rest, words),
        "cooks": lambda: _cook(who, rest, words),
        "stops": lambda: steps.Stop(who) if rest in ("", "cooking") else None,
        "shows": lambda: steps.Show(words.recipe(rest)),
        "deals": lambda: steps.Deal(tuple(sorted(cards))) if (cards := words.cards(rest)) else None,
    }
    step = readers[verb]() if rest or verb == "stops" else None
    if step is None:
        raise BadInput(f"write this step like {_FORMS[verb]}, not {quoted(typed)}")
    return step


def _throw(who: str, text: str, words: Vocabulary) -> steps.Throw | None:
    face = re.search(r",? \(?face[ -]?(up|down)\)?$", text)
    text = text[: face.start()] if face else text
    text = re.sub(
        r"^(?:(?:at|to|on|in|[oi]nto) )?([a-z -]+?) (?:with )?(?:the |a )?(\d00)$",
        r"\2 -> \1",
        text,
    )
    text = re.sub(rf"^(\d00)(?!{_ARROW}| yen| chip) (?:and )?(?=[a-z])", r"\1 -> ", text)
    parts = re.split(_ARROW, text, maxsplit=1)
    if len(parts) != 2:
        return None
    value = chip_value(re.sub("^(?:the|a) | chip$", "", parts[0]))
    place, knocks = _landing_and_knocks(parts[1], words)
    landing: str | Point = parse_point(place) if looks_like_point(place) else words.space(place)
    return steps.Throw(who, value, landing, knocks, face is not None and face[1] == "up")


def _landing_and_knocks(text: str, words: Vocabulary) -> tuple[str, tuple[Knock, ...]]:
    landing, *rest = re.split(r",? (?:and )?knock(?:ing|s)?\b ?", text, maxsplit=1)
    knocks: list[Knock] = []
    while rest:
        # The chip is cut off first, because its owner's name may hold any word.
        start = re.match(r"(.*?(?:00|\?|hidden|down|yen|円)\W?) from ", rest[0])
        tail = rest[0][start.end() :] if start else ""
        path, *rest = re.split(r"(?:,? and|,) (?:knocking )?", tail, maxsplit=1)
        ends = re.split(_ARROW, path, maxsplit=1)
        if not start or len(ends) != 2:
            raise BadInput("write each knock like `knocking blue 400 from meat to miss`")
        if len(knocks) == _MOST_KNOCKS:
            raise BadInput(f"has more than the limit of {_MOST_KNOCKS} knocks")
        knocks.append(Knock(words.chip(start[1]), words.space(ends[0]), words.space(ends[1])))
    return landing, tuple(knocks)


def _decline(who: str, text: str, words: Vocabulary) -> Step | None:
    text = re.sub("^(?:on|to buy|to) ", "", text)
    if re.fullmatch(r"(?:the )?(?:(?:bonus[ _-]?)?throw|bonus chip)", text):
        return steps.DeclineThrow(who)
    return _answer(steps.Decline, who, text, words)


def _answer(
    kind: type[steps.Buy | steps.Decline], who: str, text: str, words: Vocabulary
) -> Step | None:
    found = re.fullmatch(r"(.+) (?:for|at)(?![a-z]) ?(.+)", text)
    if not found:
        return None
    return kind(who, _one_card(found[1], words), whole_number(found[2], 0, limits.MONEY))


def _sale(who: str, text: str, words: Vocabulary) -> steps.Sell | None:
    typed = re.sub(r"^(\D+?) [x×]?(\d\d?)$", r"\2 \1", text).split()
    count, name = leading_count(typed)
    if name == typed:
        return None  # `sells meat` could mean one or all
    return steps.Sell(who, _one_card(" ".join(name), words), count)


def _cook(who: str, text: str, words: Vocabulary) -> steps.Cook:
    text, *using = re.split(rf",? \(?(?:using|with) (?:an? )?{CHILI} (?:for|as) ", text, maxsplit=1)
    if using and words.components.edition is not Edition.RETAIL:
        raise BadInput(NEEDS_RETAIL)
    if re.search(rf" (?:using|with) (?:\w+ )?{CHILI}\b", text):
        raise BadInput("write this step like `cooks egg+meat+rice using chili for meat and rice`")
    typed = re.sub(r"^(?:the |their )?reserved:? ", "", text)
    recipe = words.recipe(typed)
    chili_for = words.cards(re.sub(r"\bthe |\)$", "", using[0])) if using else []
    if extra := Counter(chili_for) - Counter(recipe):
        card = min(extra)
        raise BadInput(
            f"{recipe_text(recipe)} has {recipe.count(card) or 'no'} {card}, "
            f"so chili cannot stand for {chili_for.count(card)} {card}"
        )
    return steps.Cook(who, recipe, typed != text, tuple(sorted(chili_for)))


def _one_card(text: str, words: Vocabulary) -> str:
    return words.ingredient(
        named(text, words.components.ingredients)
        or re.sub("^(?:an?|the|one|1) | cards?$", "", text)
    )
