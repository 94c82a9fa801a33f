"""What each place in a run asks for, so that any stretch of it is varied."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import repeat
from random import Random

from puzzles.game import Criteria
from puzzles.hibachi.compose.stakes import Stake, random_stake
from puzzles.hibachi.grade.themes import CHILI_THEMES, THEMES
from puzzles.puzzle import Difficulty
from puzzles.recipe import Recipe

# Places go in pairs, and the second of a pair has the higher grade.
_GRADES = (Difficulty.EASY, Difficulty.EXPERT, Difficulty.MEDIUM, Difficulty.HARD)
_PLAYERS = (2, 3, 4, 2, 3, 2, 3)
_PLAYERS_FOR_DECOYS = (2, 3, 4, 3, 2, 4, 3)  # a false lead takes a rival's chip
_ANY_CHIP_EVERY = 7
# Its length is odd, so every theme meets every grade. No two neighbours claim one family.
_LEADS = (
    *("underbid", "raised-price", "knock", "second-price", "denial", "bowl-order", "two-recipes"),
    *("sure-draw", "stacking", "sale", "bonus-throw", "short-purse", "head-chef", "counting"),
    *("reserved-recipe", "raised-price", "squeeze"),
)
# A thin deck takes a long proof game, so it is composed only when it is asked for.
_STAND_BYS = tuple(theme for theme in _LEADS if theme != "sure-draw")
# Every theme of the prototype has a quota. Those that come together share one.
_FAMILIES = (
    ("sale", "raised-price", "bowl-order"),
    ("short-purse", "underbid"),
    ("reserved-recipe", "two-recipes"),
)
_ALONE = (name for name in THEMES if not any(name in it for it in (*_FAMILIES, CHILI_THEMES)))
_RATIONED = (*_FAMILIES, *((name,) for name in _ALONE))
_CHILI_EVERY = 3  # places of a retail run
_STAKES_FOR_CHILI = 6
# What a leading theme can hardly do without.
_BRINGS = {
    "bonus-throw": "knock",
    "bowl-order": "short-purse",
    "denial": "head-chef",
    "head-chef": "denial",
}
_PLAIN = "squeeze"  # takes no skill, so it goes to the lower grade of a pair
_DRAFTS = (1_000, 2_000, 1_500)  # with the first brief, with a looser one, and with the loosest
_STAKED_DRAFTS = (400, 300, 3_000)  # with the leading theme, with any that is allowed, and with any
_OTHER_STAKES, _DRAFTS_PER_STAKE = 40, 200


@dataclass(frozen=True)
class Brief:
    """What one draft is to be."""

    players: int
    difficulty: Difficulty
    theme: str
    allowed: frozenset[str]  # the themes that the puzzle may have
    middle: bool  # the chip must be neither the lowest nor the highest
    insists: bool  # on `theme`, which is otherwise only where the draft starts from
    stake: Stake | None = None  # None: a draft draws its chips, and has the least money that wins


def briefs(criteria: Criteria, index: int, random: Random, recipe: Recipe) -> Iterator[Brief]:
    """A brief for each draft to try. What the user left open is relaxed if nothing is found."""
    tables = _PLAYERS_FOR_DECOYS if recipe.decoys else _PLAYERS
    brief = Brief(
        players=criteria.players or tables[index % len(tables)],
        difficulty=criteria.difficulty or _GRADES[index % len(_GRADES)],
        theme=criteria.theme or _LEADS[index % len(_LEADS)],
        allowed=frozenset(THEMES)
        if criteria.theme
        else _share_of_themes(index, bool(criteria.difficulty)),
        middle=(index + 1) % _ANY_CHIP_EVERY != 0,
        insists=True,
    )
    if criteria.box and criteria.box.further_edition and not criteria.theme:
        yield from _with_chilies(brief, index, random, recipe)
    if recipe.decoys:
        yield from _staked(brief, criteria, random)
        return
    yield from repeat(brief, _DRAFTS[0])
    for loosest in (*[False] * _DRAFTS[1], *[True] * _DRAFTS[2]):
        looser = replace(brief, players=criteria.players or random.choice(_PLAYERS))
        if loosest:
            looser = replace(looser, allowed=frozenset(THEMES), middle=False)
        if criteria.theme:
            yield replace(looser, difficulty=criteria.difficulty or random.choice(_GRADES))
        else:
            theme = random.choice([name for name in _STAND_BYS if name in looser.allowed])
            yield replace(looser, theme=theme, insists=False)


def _with_chilies(brief: Brief, index: int, random: Random, recipe: Recipe) -> Iterator[Brief]:
    """At some places of a retail run, briefs for a chili theme, to be tried before the usual."""
    turn, place = divmod(index, _CHILI_EVERY)
    theme = CHILI_THEMES[turn % len(CHILI_THEMES)]
    for _ in range(0 if place else _STAKES_FOR_CHILI):
        stake = random_stake(brief.players, random) if recipe.decoys else None
        spiced = replace(brief, theme=theme, allowed=frozenset(THEMES), stake=stake)
        yield from repeat(spiced, _STAKED_DRAFTS[0])


def _staked(brief: Brief, criteria: Criteria, random: Random) -> Iterator[Brief]:
    """Briefs for one stake. The theme gives way before the stake does, unless it was asked for."""
    stake = random_stake(brief.players, random)
    # False leads take up the menu, so any puzzle may have to cook a reserved recipe.
    brief = replace(brief, stake=stake, allowed=brief.allowed | {"reserved-recipe"})
    brief = replace(brief, insists=bool(criteria.theme))
    yield from repeat(brief, _STAKED_DRAFTS[0])
    for allowed, drafts in zip((brief.allowed, frozenset(THEMES)), _STAKED_DRAFTS[1:], strict=True):
        themes = [name for name in _STAND_BYS if name in allowed]
        for _ in range(0 if criteria.theme else drafts):
            yield replace(brief, theme=random.choice(themes), allowed=allowed)
    # Some stakes allow no puzzle of the grade or theme at all.
    for _ in range(_OTHER_STAKES):
        players = criteria.players or random.choice(_PLAYERS_FOR_DECOYS)
        grade = criteria.difficulty or (
            random.choice(_GRADES) if criteria.theme else brief.difficulty
        )
        other = replace(brief, players=players, difficulty=grade, allowed=frozenset(THEMES))
        other = replace(other, stake=random_stake(players, random))
        for _ in range(_DRAFTS_PER_STAKE):
            yield replace(other, theme=criteria.theme or random.choice(_STAND_BYS))


def _share_of_themes(index: int, same_grade: bool) -> frozenset[str]:
    """The themes allowed at a place. Each goes to one place of a pair, so to half a run at most."""
    first = index - index % 2
    dice = Random(first)
    leads = {place: _LEADS[place % len(_LEADS)] for place in (first, first + 1)}
    barred: set[str] = set()
    for family in _RATIONED:
        claims = [place for place, lead in leads.items() if lead in family]
        claims += [place for place, lead in leads.items() if _BRINGS.get(lead) in family]
        to_second = 0.5 if same_grade else 0 if _PLAIN in family else 0.75
        claims.append(first + (dice.random() < to_second))
        if claims[0] != index:
            barred.update(family)
    return frozenset(THEMES) - barred
