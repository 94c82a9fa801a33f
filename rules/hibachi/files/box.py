"""The keys of a Hibachi box, which a game file may have too."""

from dataclasses import replace
from typing import Any

from rules.box import credited
from rules.catalogue import read_options
from rules.english import counted
from rules.hibachi.box import HibachiBox
from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import (
    ACTIONS,
    RECIPES_TO_WIN,
    Edition,
    default_components,
    recipe_text,
)
from rules.hibachi.files.components import (
    KEYS,
    read_components,
    read_edition,
    renamings,
    with_ingredients,
    write_components,
)
from rules.hibachi.files.table import read_table, write_table
from rules.hibachi.table import Table, default_table
from rules.reading.node import Fields, Node
from rules.reading.players import PLAYER_COUNTS

BOX_KEYS = ("name", "edition", "components", "table", "options")


def read_box(fields: Fields, base: HibachiBox, name: str) -> HibachiBox:
    """`base` with what these fields replace, credited to `name`."""
    # An edition that cannot be read is taken as retail, so that its chilies are no further error.
    unread = base.edition if fields["edition"].is_empty else Edition.RETAIL
    base = base.with_edition(fields["edition"].read(read_edition, unread))
    given = fields["components"].fields(KEYS)
    if given["recipes"].plain() == [recipe_text(r) for r in default_components().recipes]:
        del given["recipes"]  # our stand-ins, as `gyoji box --new` lists them, follow any new names
    components = read_components(given, base.components)
    table = _table(fields["table"], base, components.ingredients)
    options = dict(read_options(fields["options"], catalogue()))
    if base.edition is not Edition.RETAIL and options.pop("chili_per", ""):
        fields["options"].warn("`chili_per` does nothing without `edition: retail`")

    ours = with_ingredients(default_components(base.edition), components.ingredients)
    parts = {key: getattr(components, key) != getattr(ours, key) for key in given}
    if "ingredients" in given:
        parts["ingredients"] = set(components.ingredients) != set(default_components().ingredients)
    parts |= dict.fromkeys(options, False)
    parts |= {key: False for key in ("edition", "table") if not fields[key].is_empty}
    sources = credited(base.sources, name, parts)
    if table.stand_in:
        sources.pop("table", None)
    return HibachiBox(
        components=components,
        table=table,
        options=replace(base.options, **options),
        sources=sources,
    )


def _table(node: Node, base: HibachiBox, ingredients: tuple[str, ...]) -> Table:
    """The table that a node gives, or else the one of `base`, with bowls for these ingredients."""
    stand_in, old = default_table(ingredients), base.components.ingredients
    if node.is_empty:
        is_ours = base.table == default_table(old)
        return stand_in if is_ours else _with_bowls(base.table, old, ingredients)
    table = read_table(node, ingredients)
    ours = _with_bowls(default_table(), default_components().ingredients, ingredients)
    return stand_in if table == ours else table


def _with_bowls(table: Table, old: tuple[str, ...], new: tuple[str, ...]) -> Table:
    """The table, with each new ingredient in the bowl of the one that it replaces."""
    names, order = renamings(old, new), (*new, *ACTIONS)
    spaces = (replace(space, name=names.get(space.name, space.name)) for space in table.spaces)
    return replace(table, spaces=tuple(sorted(spaces, key=lambda s: order.index(s.name))))


def check_box(box: HibachiBox, fields: Fields) -> None:
    """Note why a box file cannot make a game, if it cannot."""
    given, components = fields["components"].fields(KEYS), box.components
    players = max(PLAYER_COUNTS)
    if (cards := sum(components.cards.values())) < (dealt := components.market_deal(players)):
        given["cards"].error(f"the deck has {counted(cards, 'card')}, but a market takes {dealt}")
        return
    if (count := len(components.recipes)) < max(components.menu_size(players), RECIPES_TO_WIN):
        needs = f"a menu shows up to {components.menu_size(players)}, and a win takes three"
        given["recipes"].error(f"the deck has {counted(count, 'recipe')}, but {needs}")
    if double := next(
        (recipe for recipe in components.recipes if len(set(recipe)) < len(recipe)), None
    ):
        given["recipes"].warn(
            f"{recipe_text(double)} asks for an ingredient twice, so it can be drawn only in a "
            "file that lists its `recipe_deck`"
        )
    for recipe in () if components.chilies else components.recipes:
        if short := [card for card in recipe if recipe.count(card) > components.cards[card]]:
            has = counted(components.cards[short[0]], f"{short[0]} card")
            place = given["cards" if "cards" in given else "recipes"]
            place.error(f"nobody could cook {recipe_text(recipe)}: the deck has {has}")
            return


def write_box(box: HibachiBox) -> dict[str, Any]:
    """The keys, other than `options`, that differ from ours or that a box supplied."""
    usual = default_components(box.edition)
    components = write_components(box.components)
    if box.name:  # a value that is spelt out would count as the box's
        implied = write_components(with_ingredients(usual, box.components.ingredients))
        implied["ingredients"] = list(usual.ingredients)
        components = {k: v for k, v in components.items() if k in box.sources or v != implied[k]}
    own_table = box.table != default_table(box.components.ingredients)
    own_edition = box.edition is Edition.RETAIL or "edition" in box.sources
    data = {
        "name": box.name,
        "edition": own_edition and box.edition.value,
        "components": (box.name or box.components != usual) and components,
        "table": own_table and write_table(box.table),
    }
    return {key: value for key, value in data.items() if value}
