"""The themes. Each test takes the idea away, and holds only if the solution then fails."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from puzzles.hibachi.grade.chilies import covers_denied_card, misses_on_purpose, takes_last_chili
from puzzles.hibachi.grade.difficulty import Case, Judged
from puzzles.hibachi.grade.skills import Skill, wasted
from rules import limits
from rules.hibachi.components import HEAD_CHEF, MISS, OUT, RECIPES_TO_WIN, Chip
from rules.hibachi.engine.arithmetic import without
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Kind
from solver.hibachi.search import Handicap, Search

DELIBERATE_MISS, CHILI_COVER, LAST_CHILI = "deliberate-miss", "chili-cover", "last-chili"
CHILI_THEMES = (DELIBERATE_MISS, CHILI_COVER, LAST_CHILI)


@dataclass(frozen=True)
class Theme:
    description: str
    is_needed: Callable[[Judged], bool]


def _skill(skill: Skill) -> Callable[[Judged], bool]:
    return lambda judged: judged.needs(skill)


def _in_some_case(test: Callable[[Judged, Case], bool]) -> Callable[[Judged], bool]:
    return lambda judged: any(test(judged, case) for case in judged.cases)


def _with_chips_wasted(position: Position, space: str, chips: Iterable[Chip]) -> Position:
    """The position as if these chips on a space had come to nothing."""
    gone, away = tuple(chips), wasted(position)
    moved = {space: without(position.chips_on(space), gone), away: position.chips_on(away) + gone}
    return replace(position, chips={**position.chips, **moved})


def _landing_matters(judged: Judged, outcome: Outcome) -> bool:
    return not judged.search.wins(judged.chip, replace(outcome, landing=wasted(judged.position)))


def _raises_price(judged: Judged, case: Case) -> bool:
    outcome = case.outcome
    return (
        outcome.landing in case.plan.sells
        and judged.needs(Skill.SALE, [outcome])
        and _landing_matters(judged, outcome)
    )


def _underbids(judged: Judged, case: Case) -> bool:
    """Whether the hero buys behind a higher bid, though they hold a higher chip."""
    bowl = case.outcome.landing
    offers = case.line.all(Kind.BUY, bowl)
    return (
        bowl in case.plan.buys
        and offers[0].price > offers[0].totals[judged.hero]
        and judged.chip < max(judged.search.chips)
        and _landing_matters(judged, case.outcome)
    )


def _squeezes(judged: Judged, case: Case) -> bool:
    position, outcome, chips = judged.position, case.outcome, judged.search.chips
    lower = max((value for value in chips if value < judged.chip), default=0)
    higher = min((value for value in chips if value > judged.chip), default=0)
    if case.skills or not (lower and higher and outcome.landing in case.plan.buys):
        return False
    if judged.search.wins(lower, outcome) or judged.search.wins(higher, outcome):
        return False
    rivals = [chip for chip in position.chips_on(outcome.landing) if chip.owner != judged.hero]
    rich = replace(position, money={**position.money, judged.hero: limits.MONEY})
    unopposed = _with_chips_wasted(position, outcome.landing, rivals)
    return judged.wins_in(unopposed, outcome, lower) and judged.wins_in(rich, outcome, higher)


def _stacks(judged: Judged, case: Case) -> bool:
    space = case.outcome.landing
    knocked = [knock.chip for knock in case.outcome.knocks if knock.source == space]
    mine = [
        c for c in judged.position.chips_on(space) if c.owner == judged.hero and c not in knocked
    ]
    return (
        bool(mine)
        and space not in (MISS, OUT)
        and _landing_matters(judged, case.outcome)
        and not judged.wins_in(_with_chips_wasted(judged.position, space, mine), case.outcome)
    )


def _seizes_chef(judged: Judged, case: Case) -> bool:
    if not case.plan.seizes_chef:
        return False
    elsewhere = Outcome(
        wasted(judged.position) if case.outcome.landing == HEAD_CHEF else case.outcome.landing,
        tuple(k for k in case.outcome.knocks if HEAD_CHEF not in (k.source, k.target)),
    )
    return not judged.search.wins(judged.chip, elsewhere)


def _denies(judged: Judged, case: Case) -> bool:
    """Whether a wasted throw would win if no rival were close to winning, head chef aside."""
    position = judged.position
    unhurried = replace(position, cooked={judged.hero: position.cooked[judged.hero]})
    return (
        not case.plan.seizes_chef
        and not judged.search.wins(judged.chip, wasted(position))
        and judged.wins_in(unhurried, Outcome(wasted(position)))
    )


def _cooks_reserved(judged: Judged) -> bool:
    search = Search(judged.position, judged.budget, Handicap(no_reserved=True))
    return not all(search.wins(judged.chip, outcome) for outcome in judged.outcomes)


def _cooks_two(judged: Judged) -> bool:
    return judged.position.cooked[judged.hero] < RECIPES_TO_WIN - 1


# The rarer and more telling ones come first.
THEMES = {
    LAST_CHILI: Theme(
        "Retail: the last chili of the supply has to be taken.",
        _in_some_case(takes_last_chili),
    ),
    DELIBERATE_MISS: Theme(
        "Retail: a chip misses on purpose, for the chili that it earns.",
        _in_some_case(misses_on_purpose),
    ),
    CHILI_COVER: Theme(
        "Retail: chilies stand for the card that a rival can deny.",
        _in_some_case(covers_denied_card),
    ),
    "bonus-throw": Theme(
        "The win takes a second throw, earned on the bonus throw space.",
        _skill(Skill.BONUS_THROW),
    ),
    "sure-draw": Theme(
        "The bonus ingredient's draw is so long that it must hold a wanted card.",
        _skill(Skill.DRAW),
    ),
    "denial": Theme(
        "The throw gains nothing but to keep a rival from winning first.",
        _in_some_case(_denies),
    ),
    "raised-price": Theme(
        "The chip lands in a bowl to raise the price of a card that is then sold.",
        _in_some_case(_raises_price),
    ),
    "second-price": Theme(
        "A card is bought at a later offer, once the top chip has left and the price has fallen.",
        _skill(Skill.SECOND_PRICE),
    ),
    "two-recipes": Theme(
        "Two or more recipes are cooked in the one turn.",
        _cooks_two,
    ),
    "head-chef": Theme(
        "The throw seizes the head chef's token.",
        _in_some_case(_seizes_chef),
    ),
    "knock": Theme(
        "A chip that is already down has to be knocked elsewhere.",
        _skill(Skill.KNOCK),
    ),
    "underbid": Theme(
        "The winning bid is lower than a rival's in the same bowl.",
        _in_some_case(_underbids),
    ),
    "sale": Theme(
        "A card is sold to pay for a purchase.",
        _skill(Skill.SALE),
    ),
    "bowl-order": Theme(
        "The bowls have to be opened in the right order.",
        _skill(Skill.ORDER),
    ),
    "stacking": Theme(
        "The chip joins one of the player's own, and both are needed.",
        _in_some_case(_stacks),
    ),
    "short-purse": Theme(
        "It works only because a rival cannot pay.",
        _skill(Skill.PURSE),
    ),
    "counting": Theme(
        "The chips that missed or went out tell what a hidden one can be.",
        _skill(Skill.COUNTING),
    ),
    "reserved-recipe": Theme(
        "A reserved recipe has to be cooked.",
        _cooks_reserved,
    ),
    "squeeze": Theme(
        "A plain bid: the next chip down is outbid, and the next one up cannot be paid for.",
        _in_some_case(_squeezes),
    ),
}


def themes_of(judged: Judged) -> tuple[str, ...]:
    return tuple(name for name, theme in THEMES.items() if theme.is_needed(judged))
