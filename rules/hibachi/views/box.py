"""A Hibachi box in words: how it differs from ours, and ours as a file to correct."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator

from rules.english import counted, listed
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import DATA, Edition, default_components, recipe_text
from rules.hibachi.files.components import RETAIL_KEYS, renamings, with_ingredients
from rules.hibachi.table import default_table

_RECIPES_NAMED = 4

_TEMPLATE = """\
# A copy with chili cards is `retail`. For one, add `--edition retail` to `gyoji box --new`,
# or change this line and `money` below.
edition: {edition}

components:
  # 1. The nine bowls. Onion, rice and shrimp are stand-ins; the other six are reported.
  #    Write each of your names over one of ours: it takes that one's recipes and bowl with it.
  ingredients: [{ingredients}]

  # 2. The recipe cards. That there are {count} is reported; which they are is a stand-in.
  #    They are used only to deal games and make puzzles. Replace all of them, or none.
  recipes:
{recipes}

  # 3. The cards of each ingredient. Reported. If they differ, write them as {{egg: 5, fish: 7}}.
  cards: {cards}

  # 4. Each player's yen. The prototype's {prototype.money} is told. Retail's {retail.money} is
  #    reported by one review, and another says {prototype.money}.
  money: {money}

  # 5. Only for the retail edition. Reported by reviews; the rulebook was not read.
  {hidden}chilies: {retail.chilies}  # chili cards in all
  {hidden}chilies_per_card: {retail.chilies_per_card}  # how many stand for one ingredient
  {hidden}market: {retail.market}  # cards in each deal
  {hidden}menu: {retail.menu}  # recipes on the menu

# 6. The table. A stand-in, which matters only where a throw is given as a point, and for `aim`.
#    It takes a ruler and more than ten minutes, so leave it unless you need those. Once you have
#    measured it, delete `stand_in`. Millimetres from the rim's inner top left corner, y downwards.
table:
{table}
"""


def template(box: HibachiBox) -> str:
    """The components of one of our editions as commented YAML, the least certain first."""
    components = box.components
    table = (DATA / "table.yaml").read_text("utf-8")
    return _TEMPLATE.format(
        edition=box.edition,
        ingredients=", ".join(components.ingredients),
        count=len(components.recipes),
        recipes="\n".join(f"    - {recipe_text(recipe)}" for recipe in components.recipes),
        cards=max(components.cards.values()),
        money=components.money,
        prototype=default_components(),
        retail=default_components(Edition.RETAIL),
        hidden="" if box.edition is Edition.RETAIL else "# ",
        table=textwrap.indent(re.sub(r"(?m)^#.*\n", "", table).rstrip(), "  "),
    )


def differences(box: HibachiBox) -> Iterator[tuple[str, str]]:
    """Each component that is not ours, and how it differs. A new name alone is one difference."""
    own, usual = box.components, default_components(box.edition)
    if box.edition is not Edition.PROTOTYPE:
        yield "edition", f"{box.edition}, not {Edition.PROTOTYPE}"
    if renamed := renamings(usual.ingredients, own.ingredients):
        yield "ingredients", listed(f"{new} in place of {old}" for old, new in renamed.items())
    usual = with_ingredients(usual, own.ingredients)
    if cards := [name for name, count in own.cards.items() if count != usual.cards[name]]:
        counts = listed(f"{own.cards[name]} {name}" for name in cards)
        yield "cards", f"{counts}, not {usual.cards[cards[0]]} of each"
    if Counter(own.recipes) != Counter(usual.recipes):
        new = [*map(recipe_text, (Counter(own.recipes) - Counter(usual.recipes)).elements())]
        which = listed(new) if 0 < len(new) <= _RECIPES_NAMED else len(new) or "none"
        yield "recipes", f"{counted(len(own.recipes), 'recipe')}, with {which} not among ours"
    for key in ("money", *RETAIL_KEYS):
        if getattr(own, key) != getattr(usual, key):
            yield key, f"{getattr(own, key):,}, not {getattr(usual, key):,}"
    if box.table != default_table(own.ingredients):
        yield "table", "partly measured" if box.table.stand_in else "measured, not a stand-in"


def in_words_of(box: HibachiBox, text: str) -> str:
    """The text of a file that uses our ingredients, with the box's names for them."""
    names = renamings(default_components().ingredients, box.components.ingredients)
    if not names or re.search(r"\bingredients:", text):
        return text
    return re.sub(rf"(?i)\b({'|'.join(names)})(?:e?s)?\b", lambda old: names[old[1].lower()], text)
