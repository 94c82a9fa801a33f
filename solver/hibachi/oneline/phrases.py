"""The words of `bowl`, `action` and `cook`, and what each says of a player."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules import limits
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.hibachi.components import (
    ACTIONS,
    CHIP_VALUES,
    HEAD_CHEF,
    MISS,
    RECIPE_CARDS,
    RECIPES_TO_WIN,
    Components,
    Edition,
    Recipe,
    recipe_of,
)
from rules.hibachi.files.components import RETAIL_KEYS
from rules.hibachi.vocabulary import CHILI, Vocabulary, chip_value, named
from rules.reading.players import check_seating
from rules.reading.words import NUMBER_WORDS, fold, split_commas, split_name, whole_number
from solver.oneline.words import Grammar, Statement, scan

MOST_RECIPES = 18  # on the menu, or reserved by one player

FACE_UP = "the chips are face up by now, so every value is needed"
NEEDS_RETAIL = "only the retail edition has chilies; add --edition retail"
THROWN_AT = (*ACTIONS, MISS)  # the spaces of `action`; `miss` is a word only in the retail edition

Facts = dict[str, Any]

CARD = r"#[^\s,]+"  # an ingredient, whose name has no space
_CHEF = {"chef": r"is (?:the )?(?:current )?(?:head[ -]?)?chef|(?:goes|is) first|first player"}
_CHIPS = {
    **_CHEF,
    **{f"{n}00": f"(?:{n}|{word}) hundred" for word, n in NUMBER_WORDS.items()},
    "?": r"\?|hidden|face[ -]?down",
    "yen": "yen|jpy|円",
    "¥": "¥",
    "=": "=",
    "total": "total|totall?ing|in all",
    "chips": "chips?|threw|throws?|thrown|bids?|lands?|landed",
}
_WILL_NOT = "(?:does|did|wo|will) ?n[o']?t"
_BOWL = {
    **_CHIPS,
    "passes all": "buys (?:nothing|none)|never buys|always (?:passes|declines)",
    "passes": f"pass(?:es|ed)?|declin(?:e|es|ed)|{_WILL_NOT} buy"
    "|can(?:no|')t (?:afford|pay)(?: it)?|not buying",
    "buys": "buys?|buying|bought|purchases?|takes? it",
    "sells 0": f"{_WILL_NOT} sell|not selling",
    "sells": "sells?|selling|sold|seller",
    "money": "money|cash|purse|can (?:only )?(?:pay|afford|spend)",
    "left": "left|to spend|in (?:hand|cash|money)",
    "has": "has|have|had|got|holds|with",
    "at": "at|for|@",
    "all": "all|always|both(?: times)?|every (?:time|offer)|each time",
    "1": "once|first(?: time)?",
    "stock": "(?:stock|market)(?: ?:)?|available",
    "": "cards?|offers?|bowl|pot|there|each|it",
}
_COOK = {
    **_CHEF,
    "cooked": "cook(?:ed|s)?|done|completed?|finished|made|served",
    "recipe": "recipes?|dish(?:es)?",
    "holds": "holds?|holding|has|have|hand|cards|got|ingredients?",
    "reserved": "reserv(?:ed|es?)",
    "menu": "menu(?: ?:)?",
    "+": "[+/]",
    ";": ";",
    "0": "no cards",
    "1": "once",
    "": "card|yet",
}


class Answer(NamedTuple):
    """What a player says to offers of a card."""

    buys: bool
    price: int | None  # None: whatever the price
    times: int | None  # None: not said


def grammar(command: str, components: Components) -> Grammar:
    """The words of `bowl`, `action` or `cook`, with this box's ingredients."""
    cards = {name: "#" + name.replace(" ", "_") for name in components.ingredients}
    pieces = cards | {HEAD_CHEF: "chef"}
    retail = components.edition is Edition.RETAIL
    headings = THROWN_AT if retail else ACTIONS
    if command == "action":
        pieces = {space: space for space in headings}
    # `cook` knows the word in the prototype too, to say what is missing.
    is_word = (retail or command == "cook") and not any(re.fullmatch(CHILI, n) for n in cards)
    chili = {"chili": CHILI} if is_word else {}

    def piece(typed: str) -> str | None:
        return pieces.get(named(typed, tuple(pieces)) or "")

    if command == "cook":
        words = (*pieces, "cooked", "holds", "reserved", "recipes", "menu")
        example = "red: cooked 2; holds egg meat rice"
        return Grammar(example, _COOK | chili, piece, words, adjectives=["chef"])
    example, amounts = "red 600 100", (*map(str, CHIP_VALUES), "¥", "yen", "?")
    if command == "bowl":
        words = (*pieces, "sells", "passes", "declines", "buys", "money", "chips", "stock")
        return Grammar(
            example, _BOWL | chili, piece, words, amounts, tuple(cards.values()), ["chef"]
        )
    words = (*pieces, "chips", "bonus", "throw", "ingredient", "chef")
    phrases = _CHIPS | chili | {"on": "on|onto|in", "": "space|action"}
    return Grammar(example, phrases, piece, words, amounts, headings, ["chef", HEAD_CHEF])


def seated(
    players: dict[str, Facts], components: Components, chef: str | None
) -> tuple[Vocabulary, str]:
    """The players' vocabulary, and the head chef or "". A lone player gets an idle rival."""
    names = [name for name in players if name]
    if len(names) == 1:
        names.append("nobody" if fold(names[0]) != "nobody" else "nobody else")
    words = Vocabulary(check_seating(names), components)
    chefs = [name for name, facts in players.items() if facts.get("chef")]
    if chef and words.player(chef) not in chefs:
        chefs.append(words.player(chef))
    if len(chefs) > 1:
        raise BadInput(f"there is one head chef, but {listed(chefs)} are both said to be")
    return words, "".join(chefs)


def _chef(statement: Statement) -> Facts:
    if not statement.name:
        raise BadInput("it names no player; put each player in quotes")
    return {"chef": True} if statement.take("chef") else {}


def _number(found: re.Match[str], most: int) -> int:
    return whole_number(next(filter(None, found.groups())), 0, most)


def _chilies(statement: Statement) -> Facts:
    """The player's `chilies`, from `2 chilies`, `chilies 2` or `a chili`."""
    has, not_cooked = "(?:holds |has )?", "(?<!cooked )(?<!recipe )(?<!x )"
    found = statement.take(
        rf"{has}chili (?:x |: )?(\d\d?)(?! (?:x )?(?:{CARD}|recipe|reserved|cooked))",
        rf"{has}{not_cooked}(\d\d?) (?:x )?chili",
        rf"{has}chili (?:x |: )?(\d\d?)(?= cooked \d| reserved #)",
    )
    if found and "chili" in statement.text.split():
        raise BadInput("the chilies are given twice")
    if found and found[0].startswith("holds"):  # any cards that follow are held too
        statement.text = f"{statement.text[: found.start()]}holds {statement.text[found.start() :]}"
    if found:
        return {"chilies": _number(found, RETAIL_KEYS["chilies"][1])}
    count = statement.text.split().count("chili")
    if count == 1 and re.search(r"chil+i?es|chil+is", fold(statement.typed)):
        raise BadInput("say how many chilies, as in `2 chilies`")
    statement.rewrite(r"(?<!\S)chili ", ", ")
    return {"chilies": count} if count else {}


def read_bidder(statement: Statement) -> Facts:
    """The facts in a `bowl` statement: `chips`, `money`, `sells`, `answers`, `chef`, `stock`."""
    statement.rewrite(r"¥ (\d+)|(?<![\d] )\byen (\d+)", r"\1\2 yen")
    statement.rewrite("¥", "yen")
    if re.search(r"sells (?:x )?(?:\d\d? )?chili", statement.text):
        raise BadInput("chilies cannot be sold")
    if _chilies(statement):
        statement.notes.append("Chilies play no part in a bowl.")
    bowls = dict.fromkeys(re.findall(CARD, statement.text), True)
    facts: Facts = {}
    stock = rf"(?<!\d\d\d )\b(\d\d?) (?:{CARD} )?(?:left )?stock|stock (?:has |= )?(\d\d?)"
    if found := statement.take(stock):
        facts["stock"] = _number(found, limits.CARDS)
    # A bare amount after a verb is a price only if the chips have been given.
    at = "(?:at )?" if re.match(r"(?:(?!buys|passes|sells).)*\d00", statement.text) else "at "
    price = rf"(?: {at}(\d{{3,}})(?: yen)?)?"
    statement.take(rf"has \d {CARD}(?= .*sells \d )")
    if sale := statement.take(rf"sells(?: x)?(?: (\d\d?))?(?: x)?(?: {CARD})?{price}"):
        facts["sells"] = whole_number(sale[1] or "1", 0, limits.CARDS)
        facts |= {"sells at": int(sale[2])} if sale[2] else {}
    if re.search(rf"(?<!\d)\d\d? {CARD}", statement.text):
        raise BadInput("cards could be sold, kept or in the market; write `sells 2` or `stock 2`")
    statement.rewrite(rf"{CARD} ", "")
    if not statement.name and (facts.keys() == {"stock"} or (bowls and not facts)):
        statement.finish()
        return facts | bowls
    facts |= bowls | _chef(statement) | _money(statement)
    answers = []
    while found := statement.take(rf"(buys|passes)(?: x)?(?: (all|\d))?(?: x)?{price}"):
        times = int(found[2].replace("all", str(len(CHIP_VALUES)))) if found[2] else None
        answers.append(Answer(found[1] == "buys", int(found[3]) if found[3] else None, times))
    statement.rewrite(r"\b(?:has|at) ", "")
    return facts | {
        key: got for key, got in (("answers", answers), ("chips", _chips(statement))) if got
    }


def _money(statement: Statement) -> Facts:
    """The player's `money`, if words say that it is money: a bare amount is read as a chip."""
    if found := statement.take(
        r"(?:has )?money (?:has |= )?(\d+)(?: yen)?",
        r"(?:has )?(\d+) (?:yen )?money|(?:has )?(\d+) yen left|has (\d+) left",
    ):
        return {"money": _number(found, limits.MONEY)}
    if not (found := re.search(r"(has )(\d+) (yen )?(?!\d)|(\d+) (yen )", statement.text)):
        return {}
    before, after = statement.text[: found.start()], statement.text[found.end() :]
    amount, chips_before = int(found[2] or found[4]), re.search(r"\d\d\d", before)
    has, is_chip, yen = found[1], amount in CHIP_VALUES, found[3] or found[5]
    apart = chips_before or re.search(r"chips \d", after)
    if (has and yen and apart) or (not is_chip and amount and (yen or (has and apart))):
        statement.text = f"{before}, {after}"
        return {"money": whole_number(str(amount), 0, limits.MONEY)}
    either = f"write `chip {amount}` or `money {amount}`"
    if has and is_chip and chips_before:
        raise BadInput(f"the {amount} could be a chip or all their money; {either}")
    stands_out = has or (chips_before and (before.endswith(", ") or before.count("00") > 1))
    if is_chip and yen and stands_out and "yen" not in before + after:
        statement.warn(f"the {amount} is read as a chip, not as money; {either}")
    return {}


def _chips(statement: Statement) -> list[int]:
    """The chip values left in a statement, without a total that is given beside its parts."""
    statement.rewrite(r"^= |\b(?:chips|yen) |¥ ", "")
    if "?" in statement.text:
        raise BadInput(FACE_UP)
    values = [int(word) for word in statement.text.split() if word.isdigit()]
    values = [] if values == [0] else values
    totalled = re.search("=|total", statement.text) or re.search(
        r"\d\s*\([\d\s+,]+\)", statement.typed
    )
    if totalled and len(values) > 2 and 2 * max(values) == sum(values):
        values.remove(max(values))
    elif totalled:
        raise BadInput("give each chip, with no total, or with the total that they make")
    statement.rewrite(r"(?<!\S)(?:\d+|=|total) ", "")
    statement.finish()
    return [chip_value(str(value)) or 0 for value in values]


def read_thrower(statement: Statement) -> Facts:
    """The facts in an `action` statement: chips by space ("" if unnamed), or a heading `space`."""
    spaces = "|".join(THROWN_AT)
    if not statement.name and (found := statement.take(spaces)):
        statement.finish()
        return {"space": found[0].strip()}
    statement.rewrite(rf"(?:^|, ){HEAD_CHEF} (?=,|$)", ", chef ")
    facts = _chef(statement) | _chilies(statement)
    chips, space = r"(?P<chips>(?:(?:[\d?]+|yen|¥|chips) (?:, )*)+)", rf"(?:on )?(?P<at>{spaces}) "
    clause = space + chips if re.match(rf"(?:, |chips )*{space}", statement.text) else chips + space
    for found in re.finditer(clause, statement.text):
        facts.setdefault(found["at"], []).extend(_thrown(replace(statement, text=found["chips"])))
    statement.rewrite(clause, "")
    return facts | {"": _thrown(statement)}


def _thrown(statement: Statement) -> list[int | None]:
    """The chips left in a statement, with None for each `?`, which a miss may stay."""
    hidden = statement.text.split().count("?")
    statement.rewrite(r"\? ", "")
    return [*_chips(statement), *[None] * hidden]


def read_amounts(words: Vocabulary, **flags: Sequence[str]) -> Iterator[tuple[str, str, int]]:
    """The player, the flag and the amount for each value, like `red 600`, of `sells` or `money`."""
    for key, values in flags.items():
        named_before = set()
        for phrase in (part for typed in values for part in split_commas(typed)):
            name, rest = split_name(phrase.replace("=", " "), words.players)
            scanned = scan(rest, grammar("bowl", words.components))
            text = " ".join(word.typed if word.plain is None else word.plain for word in scanned)
            amount = re.sub(rf"\b(?:{key}|has|yen|left)\b|¥|{CARD}", "", text).strip()
            if name in named_before:
                raise BadInput(f"{name} is given twice")
            named_before.add(name)
            if not amount and key == "money":
                raise BadInput(f"{quoted(phrase)} needs an amount, as in `{name} 600`")
            most = limits.MONEY if key == "money" else limits.CARDS
            yield name, key, whole_number(amount or "1", 0, most)


def read_menu(typed: str, components: Components) -> tuple[Statement, Facts]:
    words = scan(typed, grammar("cook", components))
    for word in (word for word in words if word.plain is None):
        Vocabulary((), components).ingredient(word.typed)
    statement = Statement(typed, text="".join(f"{word.plain} " for word in words if word.plain))
    return statement, {"menu": _recipes(statement, statement.text, components)}


def read_cook(statement: Statement, components: Components) -> Facts:
    """The facts in a `cook` statement: `cooked`, `hands`, `chilies`, `reserved`, `chef`, `menu`."""
    if not statement.name and statement.take("menu"):
        return {"menu": _recipes(statement, statement.text, components)}
    if not statement.name and "+" in statement.text:
        raise BadInput("that is no player; give each recipe its own --menu")
    facts = _chef(statement) | _chilies(statement)
    if "chilies" in facts and components.edition is not Edition.RETAIL:
        raise BadInput(NEEDS_RETAIL)
    recipe = rf"(?:\d (?:x )?)?{CARD}(?: \+ (?:\d )?{CARD})+(?: x \d)?"
    statement.rewrite(rf"({recipe}) reserved (?!\d|#)", r"reserved \1 ; ")
    done = (
        rf"(?:holds )?cooked (?:recipe |x )?(\d+)(?: recipe)?(?! {CARD})",
        r"(?:holds )?(\d+) (?:recipe cooked|cooked(?: recipe)?)",
        r"cooked (\d+)",
        r"(?:holds )?(?<!reserved )(\d+) recipe(?! reserved)|(?<!reserved )recipe (\d+)",
    )
    if found := statement.take(*done):
        facts["cooked"] = _number(found, RECIPES_TO_WIN - 1)
    if "cooked" in statement.text:
        raise BadInput("`cooked` takes the number of recipes already done, once")
    statement.take("0 (?:recipe )?reserved(?: recipe)?(?! #)")
    many = r"(^|[,;] |holds )(\d) (?:recipe )?reserved (?:recipe )?"
    statement.rewrite(many, r"\1reserved \2 x ")
    if re.search(rf"{CARD} reserved (?:[,;]|$)", statement.text):
        statement.warn(
            "those are read as cards in hand, and not as a recipe, "
            "which is written like `reserved egg+meat+rice`"
        )
    sections = re.split(r"\b(holds|reserved) |; ", statement.text)
    for key, text in zip([None, *sections[1::2]], sections[::2], strict=True):
        if key == "reserved":
            facts[key] = within_limit(facts.get(key, ()) + _recipes(statement, text, components))
        elif not key and "cooked" not in facts and re.match("(?:, )*[12] ", text):
            raise BadInput("the number could count cards or recipes; say `holds` or `cooked`")
        elif not (cards := _cards(statement, text.replace("+", ","), components)):
            continue
        elif not key and "+" in text:
            raise BadInput("those could be cards in hand or a recipe; say `holds` or `reserved`")
        elif "hands" in facts:
            raise BadInput("the cards in hand are given twice")
        else:
            facts["hands"] = cards
    return facts


def _cards(statement: Statement, text: str, components: Components) -> list[str]:
    counts = list(statement.counts(text, CARD, before=True))
    if sum(count for _, count in counts) > limits.CARDS:
        raise BadInput(f"that is more than the limit of {limits.CARDS} cards")
    words = Vocabulary((), components)
    return [words.ingredient(card[1:]) for card, count in counts for _ in range(count)]


def _recipes(statement: Statement, text: str, components: Components) -> tuple[Recipe, ...]:
    """The recipes in `text`: cards joined by `+`, or set apart by commas, or just three cards."""
    text = re.sub(r"recipe |menu |(?<!\S)0 ", "", text).replace(";", ",")
    parts = (
        re.findall(r"\S+(?: \+ (?:\d )?\S+)+(?: x \d+)?|\d+ x|\d+|[^\s,]+", text)
        if "+" in text
        else text.split(",")
    )
    if "+" not in text and len(_cards(statement, text, components)) <= RECIPE_CARDS:
        parts = [text]
    recipes: list[Recipe] = []
    times = 1
    for part in filter(None, (part.strip(", ") for part in parts)):
        if found := re.fullmatch(r"(\d+)(?: x)?", part):
            times = int(found[1])
            continue
        if "+" in part and (found := re.search(r" x (\d+)$", part)):
            part, times = part[: found.start()], int(found[1])
        cards = _cards(statement, part.replace("+", ","), components)
        if len(cards) == RECIPE_CARDS - 1 and times == 2:  # `2 egg+rice`
            cards, times = [cards[0], *cards], 1
        if len(cards) != RECIPE_CARDS:
            typed = quoted("+".join(cards))
            raise BadInput(f"a recipe is three ingredients, like `egg+meat+rice`, not {typed}")
        recipes += [recipe_of(cards)] * min(times, MOST_RECIPES + 1)
        times = 1
    if times != 1:
        raise BadInput("name each recipe, like `egg+meat+rice`")
    return within_limit(recipes)


def within_limit(recipes: Sequence[Recipe]) -> tuple[Recipe, ...]:
    if len(recipes) > MOST_RECIPES:
        raise BadInput(f"the recipes in one place are over the limit of {MOST_RECIPES}")
    return tuple(recipes)
