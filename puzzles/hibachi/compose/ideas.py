"""From a theme to a draft: the routes that show it, and another to go with them."""

from functools import lru_cache
from random import Random

from puzzles.hibachi.compose import routes
from puzzles.hibachi.compose.chili_plans import CHILI_PLANS, chef_for_chili
from puzzles.hibachi.compose.draft import DEEP_GRADES, Draft, Unfit
from puzzles.hibachi.compose.quotas import Brief
from puzzles.hibachi.compose.routes import Route, bid
from puzzles.hibachi.compose.stakes import random_hand
from puzzles.hibachi.grade.skills import Skill
from puzzles.hibachi.grade.themes import LAST_CHILI
from puzzles.puzzle import Difficulty
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import ACTIONS, BONUS_INGREDIENT, BONUS_THROW, HEAD_CHEF
from rules.hibachi.engine.hole import lie_together
from rules.hibachi.engine.setup import COLOURS
from rules.hibachi.steps import Outcome
from rules.hibachi.table import Table

_CHEF = (routes.chef_for_tie, routes.chef_for_sale, routes.chef_for_order)
_KNOCKS = (routes.clear_the_way, routes.take_its_place, routes.nudge_own)
_BIDS = (bid(), routes.stack, routes.two_cards)
# In a race the hero is ready to cook, and every outcome must deal with the same rival.
_RACE = (routes.deny, routes.cook_first, routes.spoil)
_ON_ACTIONS: dict[str, tuple[Route, ...]] = {
    HEAD_CHEF: (*_CHEF, routes.cook_first, chef_for_chili),
    BONUS_INGREDIENT: (routes.sure_draw,),
    BONUS_THROW: (routes.knock_then_throw, routes.last_word),
}

ROUTES: dict[str, tuple[Route, ...]] = {
    "bonus-throw": (routes.knock_then_throw, routes.last_word),
    "sure-draw": (routes.sure_draw,),
    "denial": (routes.deny, routes.spoil),
    "raised-price": (routes.raise_price,),
    "second-price": (routes.lower_offer, routes.buy_twice),
    "two-recipes": (*_BIDS, routes.buy_twice),
    "head-chef": (*_CHEF, routes.cook_first),
    "knock": _KNOCKS,
    "underbid": (bid(routes.second_in_line), bid(routes.short_purse)),
    "sale": (routes.funded_bid, routes.chef_for_sale),
    "bowl-order": (bid(routes.unpaid_rival), routes.chef_for_order, routes.funded_bid),
    "stacking": (routes.stack,),
    "short-purse": (bid(routes.short_purse),),
    "counting": (*_BIDS, routes.chef_for_tie, routes.deny),
    "reserved-recipe": (*_BIDS, routes.take_its_place, routes.funded_bid),
    "squeeze": _BIDS,
}
# Routes to go with the leading one, and the themes that they bring.
_PLAIN: tuple[tuple[Route, set[str]], ...] = (
    (bid(routes.just_beaten), set()),
    (routes.two_cards, set()),
    (bid(routes.second_in_line), {"underbid"}),
    (routes.stack, {"stacking"}),
    (routes.chef_for_tie, {"head-chef"}),
)
_SKILFUL: tuple[tuple[Route, set[str]], ...] = (
    *((route, {"knock"}) for route in _KNOCKS),
    (routes.lower_offer, {"second-price"}),
    (bid(routes.short_purse), {"short-purse"}),
    (bid(routes.unpaid_rival), {"bowl-order", "short-purse"}),
    (routes.chef_for_order, {"head-chef", "bowl-order", "short-purse"}),
    (routes.chef_for_sale, {"head-chef", "sale", "bowl-order"}),
    (routes.funded_bid, {"sale", "bowl-order"}),
    (routes.raise_price, {"raised-price", "sale", "bowl-order"}),
)
_RIVAL_THROWS_LAST = 0.3
# How often each chance of a further difficulty is taken.
_COMPLICATION = {
    Difficulty.EASY: 0,
    Difficulty.MEDIUM: 0.1,
    Difficulty.HARD: 0.5,
    Difficulty.EXPERT: 0.9,
}
_SKILLS = {
    Difficulty.EASY: range(2),
    Difficulty.MEDIUM: range(2),
    Difficulty.HARD: range(2, 4),
    Difficulty.EXPERT: range(3, len(Skill)),
}
_OUTCOMES = {  # the weights of one, two and three in the winning aim
    Difficulty.EASY: (3, 2, 0),
    Difficulty.MEDIUM: (0, 6, 1),
    Difficulty.HARD: (0, 4, 1),
    Difficulty.EXPERT: (0, 3, 2),
}


def blank_draft(brief: Brief, box: HibachiBox, random: Random) -> Draft:
    names = COLOURS[: brief.players]
    if brief.stake:
        in_hand, chip, purses = brief.stake
    else:
        in_hand, purses = random_hand(brief.players, random), ()
        chip = random.choice(in_hand[1:-1] if brief.middle else in_hand)
    later = int(random.random() < _RIVAL_THROWS_LAST)
    draft = Draft(random, box, names, random.choice(names), later, chip, in_hand, purses)
    draft.is_deep = brief.difficulty in DEEP_GRADES
    draft.tricky = "short-purse" in brief.allowed and draft.chance(_COMPLICATION[brief.difficulty])
    draft.takes_last_chili = brief.theme == LAST_CHILI
    if "reserved-recipe" not in brief.allowed:
        draft.reserves = 0
    elif brief.theme == "reserved-recipe" or draft.takes_last_chili:  # safe from a rival's hoard
        draft.reserves = 0.7
    return draft


def lay_out(brief: Brief, draft: Draft) -> tuple[Outcome, ...]:
    """Build routes into the draft, and return the winning aim: an outcome for each route."""
    theme, count = brief.theme, draft.random.choices((1, 2, 3), _OUTCOMES[brief.difficulty])[0]
    plan = draft.any_of(CHILI_PLANS[theme]) if theme in CHILI_PLANS else None
    if plan:
        count, draft.has_gaps = max(count, plan.fewest_outcomes), plan.has_gaps
    chosen = [draft.any_of(plan.leads if plan else ROUTES[theme])]
    if chosen[0] in _RACE:
        others = [route for route in _RACE if route is not chosen[0]]
        chosen += draft.random.sample(others, count - 1)
    while len(chosen) < count:
        pool = _SKILFUL if draft.chance(_COMPLICATION[brief.difficulty]) else _PLAIN
        chosen.append(draft.any_of(route for route, needs in pool if needs <= brief.allowed))
    if brief.stake:
        draft.corner = _corner(draft, chosen)
    outcomes = [route(draft) for route in draft.random.sample(chosen, count)]
    if brief.stake and any(len(aim) != count for aim in draft.other_aims):
        raise Unfit  # the aim for a second throw would stand out by its size
    if plan:
        outcomes = plan.finish(draft, outcomes)
    if theme == "two-recipes" and routes.buy_twice not in chosen:
        routes.second_recipe(draft)
    if any(outcome.knocks for outcome in outcomes):
        draft.skills.add(Skill.KNOCK)
    _match_grade(brief, draft)
    if brief.stake and not _may_suit(draft, outcomes):
        raise Unfit("the draft does not suit the hero's money")
    return tuple(sorted(outcomes, key=str))


def _corner(draft: Draft, chosen: list[Route]) -> tuple[str, ...]:
    """The bowls around an action space: the one that a route lands on, or else any."""
    needed = [action for action, its in _ON_ACTIONS.items() if any(it in its for it in chosen)]
    action = draft.any_of(needed or ACTIONS)
    return _bowls_around(action, draft.table, draft.bowls)


@lru_cache(maxsize=16)
def _bowls_around(action: str, table: Table, bowls: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(bowl for bowl in bowls if lie_together(table, (bowl, action)))


def _may_suit(draft: Draft, outcomes: list[Outcome]) -> bool:
    """Whether the money might be enough for the answer, and too little for a higher chip."""
    is_funded = Skill.SALE in draft.skills
    bids = any(outcome.landing in draft.lacking and not outcome.knocks for outcome in outcomes)
    if bids and max(draft.purses) < draft.chip and not is_funded:
        return False
    is_top = draft.chip == draft.in_hand[-1]
    # Only a payment, or a rival who gains by a high price, can rule out a higher chip.
    has_limit = (
        draft.is_capped or draft.tricky or any(it.landing in draft.lacking for it in outcomes)
    )
    return is_top or (has_limit and not draft.needs_cap)


def _match_grade(brief: Brief, draft: Draft) -> None:
    """Add counting if a skill is wanting. A draft far from its grade is not worth a search."""
    wanted = _SKILLS[brief.difficulty]
    if Skill.SALE in draft.skills:
        draft.skills.discard(Skill.ORDER)
    if draft.later:  # a rival who could pay for anything would outbid the hero
        draft.skills.add(Skill.PURSE)
    is_short = len(draft.skills) < wanted.start or draft.chance(0.15)
    if brief.theme == "counting" or (is_short and "counting" in brief.allowed):
        draft.skills.add(Skill.COUNTING)
    if len(draft.skills) not in wanted or not brief.allowed.issuperset(draft.skills):
        raise Unfit("the draft does not suit the planned grade")
