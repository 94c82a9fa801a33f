"""Warnings about positions that can be laid out, but that no real game would reach."""

from collections import Counter
from collections.abc import Iterator

from rules.english import counted, listed
from rules.hibachi.components import ACTIONS, CHIP_VALUES, OUT, THROWS, recipe_text
from rules.hibachi.engine.chips import chef_order
from rules.hibachi.engine.throwing import thrown_by
from rules.hibachi.model import Phase, Position
from rules.reading.node import Fields

_Warning = tuple[str, str]  # the key to point at, and the warning


def warn_if_implausible(position: Position, fields: Fields) -> None:
    for find in (_cards, too_many_chilies, _recipes, _money, _throws, _past_spaces, _knocks):
        for key, warning in find(position):
            fields[key].warn(warning)


def _cards(position: Position) -> Iterator[_Warning]:
    box = Counter(position.components.cards)
    cards = position.cards_outside_deck + Counter(position.deck)
    key = "hands" if "deck" in position.omitted else "deck"
    for name in sorted(cards - box):
        yield key, f"there are {cards[name]} {name} cards, but the box has {box[name]}"
    if missing := (box - cards).total():
        lack = f"{counted(missing, 'card')} of the box's {box.total()}"
        yield key, f"`deck` is taken as the whole deck, which leaves {lack} unaccounted for"


def too_many_chilies(position: Position) -> Iterator[_Warning]:
    held, most = sum(position.chilies.values()), position.components.chilies
    if held > most:
        yield "chilies", f"the players hold {counted(held, 'chili card')}, but the box has {most}"


def _recipes(position: Position) -> Iterator[_Warning]:
    size, shown = position.menu_size, len(position.menu)
    may_be_short = position.phase in (Phase.COOKING, Phase.RESET) or position.recipe_deck == ()
    if shown > size or (0 < shown < size and not may_be_short):
        players = len(position.players)
        yield "menu", f"the menu has {counted(shown, 'recipe')}; {players} players use {size}"
    reserved = [recipe for recipes in position.reserved.values() for recipe in recipes]
    copies = Counter([*position.menu, *reserved, *(position.recipe_deck or ())])
    for recipe, count in copies.items():
        if count > max(1, position.components.recipes.count(recipe)):
            yield "menu", f"the recipe {recipe_text(recipe)} occurs {count} times"


def _money(position: Position) -> Iterator[_Warning]:
    for player, money in position.money.items():
        if (money - position.components.money) % CHIP_VALUES[0]:
            yield "money", f"{player} has {money:,}, but every price is a whole hundred"


def _throws(position: Position) -> Iterator[_Warning]:
    counts = {player: len(thrown_by(position, player)) for player in chef_order(position)}
    quota, thrown = THROWS[len(counts)], list(counts.values())
    in_turn = thrown == sorted(thrown, reverse=True) and thrown[0] - thrown[-1] <= 1
    extra = sum(max(0, count - quota) for count in thrown)
    tally = listed(f"{player} {count}" for player, count in counts.items())
    at_start = position.phase in (Phase.THROWING, Phase.ACTIONS) and position.progress is None
    if extra > (0 if at_start else 1):
        yield "chips", f"each player throws {quota} chips, but the file lists {tally}"
    elif position.phase is Phase.THROWING and not in_turn:
        hint = "; is `phase` missing?" if "phase" in position.omitted else ""
        yield "chips", f"throws go in turn from the head chef, but the file lists {tally}{hint}"


def _past_spaces(position: Position) -> Iterator[_Warning]:
    # A bonus throw can leave a chip on the first action space for the rest of the round.
    past: tuple[str, ...] = ()
    if position.phase not in (Phase.THROWING, Phase.ACTIONS):
        past += ACTIONS[1:]
    if position.phase in (Phase.COOKING, Phase.RESET):
        past += position.components.ingredients
    if ignored := [space for space in past if position.chips_on(space)]:
        yield "chips", f"in the phase `{position.phase}`, chips on {listed(ignored)} do nothing"


def _knocks(position: Position) -> Iterator[_Warning]:
    for name, aim in position.aims.items():
        for knock in dict.fromkeys(k for outcome in aim.outcomes for k in outcome.knocks):
            absent = knock.chip.value and knock.chip not in position.chips_on(knock.source)
            if absent or knock.source == OUT:
                yield "aims", f"the aim `{name}` finds no {knock.chip} on {knock.source} to knock"
