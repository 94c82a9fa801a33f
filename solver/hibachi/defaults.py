"""Other values for the keys that a Hibachi file can leave out. See `GameDefaults`."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from rules.english import counted, listed
from rules.hibachi import steps
from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import (
    ACTIONS,
    MISS,
    OUT,
    RECIPE_CARDS,
    RECIPES_TO_WIN,
    Recipe,
    recipe_text,
)
from rules.hibachi.engine.chilies import in_words
from rules.hibachi.engine.chips import chef_order
from rules.hibachi.engine.game_state import HibachiState
from rules.hibachi.engine.throwing import thrown_by
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Aim, Knock, Outcome, Step
from rules.ruling import Ruling
from solver.alternatives import Alternative, applied, other_options
from solver.budget import Budget
from solver.solving import Engine

MEANINGS = {
    "head_chef": "the first player is head chef",
    "hero": "the hero is whoever throws next",
    "phase": "the throwing is under way",
    "money": "everyone has the money that a game starts with",
    "hands": "nobody holds a card",
    "chilies": "nobody holds a chili",
    "cooked": "nobody has cooked",
    "reserved": "no recipe is reserved",
    "menu": "the menu is empty",
    "market": "the market is empty",
    "deck": "a draw can bring any unseen card",
    "discards": "nothing has been discarded",
    "recipe_deck": "any unseen recipe can come next",
    "aims": "a throw lands where it is aimed and knocks nothing",
    "rival_outcomes": "a rival's throw can land anywhere and knocks nothing",
}
TOGETHER: Collection[str] = ("phase", "hands", "cooked", "menu", "market")
SET_BY_PLAY: Collection[str] = ("head_chef", "phase")
EFFORT = 50

_RICH = 10_000
_PHASE_STEPS = {
    Phase.BOWLS: (steps.Open, steps.Sell, steps.Buy, steps.Decline),
    Phase.COOKING: (steps.Cook, steps.Stop),
    Phase.RESET: (steps.Show, steps.Deal),
}


def for_ruling(
    position: Position, play: Sequence[Step], ruling: Ruling[Position]
) -> Iterator[Alternative]:
    first = play[0] if play else None
    tied = any(event.rule == "chef-order" and not event.step for event in ruling.events)
    if ruling.illegal or tied or not isinstance(first, steps.Throw | steps.Open):
        yield from (each._replace(may_refuse=True) for each in _other_chefs(position))
    if ruling.illegal or not (play or position.hero or position.aims or not position.chips):
        phases = [phase for phase, kinds in _PHASE_STEPS.items() if isinstance(first, kinds)]
        if not phases or any(map(position.chips_on, ACTIONS)):
            phases.insert(0, Phase.ACTIONS)
        yield from (Alternative("phase", phase, f"the phase were `{phase}`") for phase in phases)
    yield from (_money([player], _RICH) for player in _named(ruling, "afford", "player"))
    if ruling.illegal:
        step = play[ruling.illegal.step - 1]
        yield from _for_step(step, ruling.position.hands.get(step.player, ()))
        if isinstance(step, steps.Cook):
            yield from _chilies(position, step.player)
        return
    if position.phase is not Phase.THROWING:  # or else the game may well be in its first round
        buyers = dict.fromkeys(step.player for step in play if isinstance(step, steps.Buy))
        yield from (_money([player], 0)._replace(may_refuse=True) for player in buyers)
    for player, count in Counter(s.player for s in play if isinstance(s, steps.Cook)).items():
        yield _cooked([player], max(0, RECIPES_TO_WIN - count))
    if position.phase is Phase.COOKING and not play:
        yield from _for_meal(position, position.head_chef)
    yield from (_market([card]) for card in _named(ruling, "purchase", "ingredient"))


def _named(ruling: Ruling[Position], rule: str, figure: str) -> list[str]:
    """Each different value of a figure in the events of a rule."""
    values = (event.figures.get(figure) for event in ruling.events if event.rule == rule)
    return list(dict.fromkeys(filter(None, values)))


def _for_step(step: Step, held: Sequence[str]) -> Iterator[Alternative]:
    """What an illegal step would need, from a player who has by then come to hold these cards."""
    player = step.player
    match step:
        case steps.Sell(_, card, count):
            yield _hand(player, (card,) * max(count, 1))
        case steps.Buy(_, card) | steps.Decline(_, card):
            yield from (_market([card]), _money([player], _RICH))
        case steps.Cook(_, recipe, reserved):
            yield _hand(player, tuple((Counter(recipe) - Counter(held)).elements()))
            condition = f"{player} had reserved {recipe_text(recipe)}"
            own = Alternative("reserved", {player: (recipe,)}, condition)
            yield own if reserved else _menu(recipe)
        case steps.Reserve(_, recipe) | steps.Show(recipe):
            yield _recipe_deck([recipe])
        case steps.Keep() | steps.Deal():
            cards = step.cards if isinstance(step, steps.Deal) else (step.ingredient,)
            yield _deck(cards)
            yield Alternative("discards", cards, f"the discards were {listed(cards)}")
    yield _recipe_deck([])


def for_solving(position: Position, solutions: Sequence[object] | None) -> Iterator[Alternative]:
    hero, winnable = position.hero or HibachiState(position).player, bool(solutions)
    if not winnable:
        yield from (each for each in _other_chefs(position) if _in_turn(position, each))
    if solutions is None or hero is None:
        return
    rivals = [player for player in position.players if player != hero]
    helped, hurt = (rivals, [hero]) if winnable else ([hero], rivals)
    yield from (_cooked(helped, RECIPES_TO_WIN - 1), _money(hurt, 0), _money(helped, _RICH))
    options = catalogue().options
    in_a_round = (options[name] for name in position.options_in_force if name != "rotation")
    yield from other_options(position.options, tuple(in_a_round))
    knocks = [
        Outcome(space, (Knock(chip, space, MISS),))
        for space, chips in position.chips.items()
        for chip in dict.fromkeys(chips)
        if chip.owner in hurt and space not in (MISS, OUT)
    ]
    # The throw that does least for either side.
    idle, does, did = (
        (OUT, "throw out", "threw out") if position.is_retail else (MISS, "miss", "missed")
    )
    if winnable:
        yield Alternative("aims", {idle: Aim((Outcome(idle),))}, f"{hero} could always {does}")
        outcomes = (*position.rival_outcomes_in_force, *knocks)
        yield Alternative("rival_outcomes", outcomes, f"a rival could knock {hero}'s chips away")
        yield from (each for rival in rivals for each in _for_meal(position, rival))
        yield _recipe_deck([])
        return
    for rival in (each for each in rivals if position.cooked[each] > position.cooked[hero]):
        yield Alternative("hero", rival, f"{rival} were the hero", may_refuse=True)
    aims = {**position.aims_in_force, **{str(knock): Aim((knock,)) for knock in knocks}}
    yield Alternative("aims", aims, f"{hero} could knock a rival's chip away at will")
    yield Alternative("rival_outcomes", (Outcome(idle),), f"the rivals always {did}")
    yield from _for_meal(position, hero)
    recipes = (*position.reserved[hero], *position.menu)
    hand = Counter(position.hands[hero])
    lacking = sorted({card for recipe in recipes for card in Counter(recipe) - hand})
    yield _market(lacking or position.components.ingredients[:3])
    yield from (_deck([card]) for card in lacking)
    yield _recipe_deck([_likely_recipe(position, hero)])


def is_winnable(position: Position, engine: Engine, budget: Budget) -> bool:
    from solver.hibachi.search import Search
    from solver.hibachi.verdicts import is_winnable

    return is_winnable(Search(position, budget), engine)


def _other_chefs(position: Position) -> Iterator[Alternative]:
    for player in chef_order(position)[1:]:
        yield Alternative("head_chef", player, f"{player} were head chef")


def _in_turn(position: Position, chef: Alternative) -> bool:
    """Whether the chips listed could have been thrown in turn from this head chef."""
    order = chef_order(applied(position, chef))
    counts = [len(thrown_by(position, player)) for player in order]
    return counts == sorted(counts, reverse=True)


def _likely_recipe(position: Position, player: str) -> Recipe:
    """A recipe of the player's cards, and then the market's and the deck's, as far as they go."""
    drawn = (card for card, _ in Counter(position.deck).most_common())
    cards = (*position.hands[player], *position.market, *drawn, *position.components.ingredients)
    first, second, third = sorted(list(dict.fromkeys(cards))[:3])
    return first, second, third


def _for_meal(position: Position, player: str) -> Iterator[Alternative]:
    """The hand and the menu with which a player could cook."""
    likely = _likely_recipe(position, player)
    yield _hand(player, (*position.reserved[player], *position.menu, likely)[0])
    yield _menu(likely)
    yield from _chilies(position, player)


def _chilies(position: Position, player: str) -> Iterator[Alternative]:
    """Chilies for one card, for two and for a whole recipe, as far as the box has them."""
    box = position.components
    for count in (cards * box.chilies_per_card for cards in range(1, RECIPE_CARDS + 1)):
        if count <= box.chilies:
            yield Alternative("chilies", {player: count}, f"{player} had {in_words(count)}")


def _hand(player: str, cards: Sequence[str]) -> Alternative:
    return Alternative("hands", {player: cards}, f"{player} held {listed(cards)}")


def _menu(recipe: Recipe) -> Alternative:
    return Alternative("menu", (recipe,), f"the menu had {recipe_text(recipe)}")


def _market(cards: Sequence[str]) -> Alternative:
    return Alternative("market", Counter(cards), f"the market had {listed(cards)}")


def _deck(cards: Sequence[str]) -> Alternative:
    return Alternative("deck", tuple(cards), f"the deck held only {listed(cards)}")


def _recipe_deck(recipes: Sequence[Recipe]) -> Alternative:
    held = f"only {recipe_text(recipes[0])}" if recipes else "nothing"
    return Alternative("recipe_deck", tuple(recipes), f"that deck held {held}")


def _money(players: Sequence[str], yen: int) -> Alternative:
    return Alternative("money", dict.fromkeys(players, yen), f"{listed(players)} had {yen:,} yen")


def _cooked(players: Sequence[str], count: int) -> Alternative:
    condition = f"{listed(players)} had cooked {counted(count, 'recipe')}"
    return Alternative("cooked", dict.fromkeys(players, count), condition)
