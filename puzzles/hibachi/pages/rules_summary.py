"""Hibachi's rules and notation, on two pages."""

from puzzles.book.content import (
    Gallery,
    Grid,
    Icon,
    Line,
    Paragraph,
    Row,
    Section,
    Strong,
    marked_up,
    prose,
)
from rules.drawing.marks import Mark, marks_for
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import Chip, default_components
from rules.hibachi.files.components import renamings
from rules.hibachi.views.picture.pieces import chip_figure, ingredient_figure

_MARKS = marks_for(("red", "blue", "green"))


def chip_icon(chip: Chip, mark: Mark, height: float = 1.75, caption: str = "") -> Icon:
    return Icon(chip_figure(chip.value, mark), str(chip), caption, height)


def rules_pages(box: HibachiBox) -> tuple[Row, Row]:
    first = [_aim(), _pieces(box)], [_cards(), _throwing(box), _actions(box), *_chilies(box)]
    second = [_bowls(box), _example()], [_cooking(), _knowledge(), _notation(box)]
    return first, second


def reminders(box: HibachiBox) -> list[str]:
    """The least that a puzzle needs when it stands alone."""
    lines = [
        "*Win* by cooking your third recipe first, in this round, however the throw ends and "
        "whatever your rivals do. A pin shows where an aim can land, and an arrow a knock. A "
        "face-down chip may be any of its owner's 100 to 600 that you cannot see.",
        "*Action spaces* go to the highest total, in this order: bonus throw (the same aims "
        "again), bonus ingredient (draw one for each 100 on your best chip, keep one), reserve "
        "(the top recipe), head chef.",
        "*Bowls* follow, in the order that the head chef chooses. Anyone may sell a card for the "
        "bowl's total, and so withdraws their chips. Then the highest total may buy one card at "
        "that price, and drops its highest chip, and so on.",
        "*Cooking* is one menu recipe each, and any reserved ones. Selling, cooking and all ties "
        "go clockwise from the head chef.",
    ]
    rate = box.components.chilies_per_card
    chilies = f"*Chilies:* a miss earns one, before the bowls. One ingredient costs {rate} of them."
    return lines + [chilies] * bool(box.further_edition)


def _aim() -> Section:
    return prose(
        "Your task",
        "You are about to throw. Choose a *chip* and an *aim* that are sure to bring you your "
        "*third recipe* in this round, before anyone else cooks theirs. Only one pair does.",
        "Nobody lands a chip at will, so each aim lists every way that the throw can end, each "
        "in its own box. You must win after *all* of them, with the worst luck, and with your "
        "rivals working together to stop you.",
        "In a diagram, a *pin* with an aim's letter points at each place where it can land. An "
        "*arrow* shows a chip that can be knocked, where to, and by which aims.",
    )


def _pieces(box: HibachiBox) -> Section:
    names = box.components.ingredients
    juts = ", such as the fish's tail," * (box.table.stand_in and "fish" in names)
    chips = [
        chip_icon(Chip("red", 300), _MARKS["red"], 2.2, "red 300"),
        chip_icon(Chip("blue", 500), _MARKS["blue"], 2.2, "blue 500"),
        chip_icon(Chip("green", None), _MARKS["green"], 2.2, "green, face down"),
    ]
    return Section(
        "The table",
        [
            Paragraph(
                "There are nine bowls, one for each ingredient, and four action spaces. Whatever "
                f"juts out of a bowl{juts} is part of it."
            ),
            Gallery([Icon(ingredient_figure(name, names), name, name, 2.1) for name in names]),
            Paragraph(
                "Each player has six chips, worth 100 to 600. A chip's shape shows whose it is. "
                "One that lies face down may be any of its owner's chips that you cannot see."
            ),
            Gallery(chips),
            Paragraph(
                marked_up(
                    "*Turn order* is the head chef first, and then the others clockwise, as the "
                    "puzzles list them. *Every tie* goes to whoever is earliest in turn order."
                )
            ),
        ],
    )


def _cards() -> Section:
    return prose(
        "The cards",
        "A *recipe* takes three ingredient cards. The *menu* has the recipes that anyone may cook, "
        "and the *market* has the ingredient cards that are for sale.",
    )


def _throwing(box: HibachiBox) -> Section:
    worth = "Only the miss earns a chili." if box.further_edition else "Neither does anything."
    return prose(
        "1 · Throwing",
        "Players throw one chip each in turn, until each has thrown four, or three in a game of "
        "four players. No chip is thrown twice in a round.",
        "A chip that lands on no space is a *miss*, and one that leaves the table is *out*. "
        f"{worth} A throw may *knock* other chips to new places.",
    )


def _actions(box: HibachiBox) -> Section:
    cleared = " or just cleared from here" * (box.options.bonus_chip == "returned")
    return prose(
        "2 · The action spaces",
        "Settle them in this order. On each, the player whose chips there add up to the most "
        "wins, and pays nothing. Then those chips are cleared away.",
        f"*Bonus throw.* The winner may throw one more chip, of those not yet thrown{cleared}. "
        "It counts in a bowl, or on an action space that is still to come.",
        "*Bonus ingredient.* The winner draws one card from the deck for each 100 on their highest "
        "chip there, keeps one, and puts the others under the deck. If the deck runs out, the "
        "discards are shuffled to make a new one.",
        "*Reserve.* The winner takes the top card of the recipe deck. Nobody else may cook it.",
        "*Head chef.* The winner takes the head chef's *token*, and is head chef from this moment.",
    )


def _chilies(box: HibachiBox) -> list[Section]:
    if not box.further_edition:
        return []
    each = "for each of their misses" if box.options.chili_per == "chip" else "if they missed"
    rate = box.components.chilies_per_card
    words = prose(
        "Chilies",
        f"Between the action spaces and the bowls, each player in turn takes one *chili* {each}, "
        f"while any of the {box.components.chilies} are left. Chilies cannot be sold. In any "
        f"recipe, *{rate} {'chili stands' if rate == 1 else 'chilies stand'} for any one "
        "ingredient*, as often as the cook can pay.",
    )
    return [words]


def _bowls(box: HibachiBox) -> Section:
    fixed = box.options.sale_price == "fixed"
    price = "but the price stays the same" if fixed else "and the price falls by as much"
    return prose(
        "3 · The bowls",
        "The head chef *opens* any bowl that has chips, and it is settled in full before they open "
        "the next. Money gained or spent counts at once.",
        "*Selling.* All the chips in the bowl, added together, are the price of one card. "
        "In turn order, everyone who holds that ingredient may sell any number at "
        "that price, whether or not they have a chip there. Sold cards are discarded. A player who "
        f"sells takes all their chips out of the bowl, {price}.",
        "*Buying.* The player with the highest total left in the bowl may buy one card from the "
        "market, and pays that total. One who cannot pay must decline. Either way, they take out "
        "their highest chip. Count again, and go on until the bowl has no chips or the market has "
        "none of that ingredient.",
    )


def _example() -> Section:
    def chip(owner: str, value: int) -> Icon:
        return chip_icon(Chip(owner, value), _MARKS[owner])

    red, small, blue, green = (
        chip("red", 400),
        chip("red", 200),
        chip("blue", 300),
        chip("green", 100),
    )
    rows: list[list[Line]] = [
        [[red, small, blue, green], "Green sells a card for ¥1,000."],
        [[red, small, blue], "Red may buy for ¥600."],
        [[small, blue], "Blue may buy for ¥300."],
        [[small], "Red may buy for ¥200."],
    ]
    return Section("One bowl, step by step", [Grid("l*", rows, ruled=True)])


def _cooking() -> Section:
    return prose(
        "4 · Cooking",
        "In turn order, each player may cook *one* recipe from the menu and *any "
        "number* of their own reserved ones, by discarding the three ingredients of each. A recipe "
        "cooked from the menu is not replaced in this round. Nobody has to cook.",
        "Whoever cooks a third recipe *wins at once*.",
    )


def _knowledge() -> Section:
    return prose(
        "What you know",
        "You know everyone's money and cards, and what both decks hold, but not their order. You "
        "learn a face-down chip's value only when its space is settled, and you do not see which "
        "card a rival keeps or which recipe they reserve. Your later choices may depend only on "
        "what you have seen by then.",
        "At a later throw, a bonus throw included, you have the same aims again. A knock on a chip "
        "that has gone does nothing. Unless the puzzle says otherwise, a rival's throw may land in "
        "any bowl, on any action space or as a miss, but knocks nothing.",
    )


def _notation(box: HibachiBox) -> Section:
    new = renamings(default_components().ingredients, box.components.ingredients)
    meat = new.get("meat", "meat")
    examples = {
        "blue 400": "blue's chip of that value",
        "blue ?": "a face-down blue chip",
        f"{meat}, knocking blue 400 from {meat} to miss": f"your chip lands in the {meat} bowl, "
        "and blue's 400 leaves it",
    }
    return Section("Notation", [Grid("*", [[[Strong(a), f": {b}"]] for a, b in examples.items()])])
