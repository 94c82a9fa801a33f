"""What kind of puzzle each place in a run is to hold, so that a run is well mixed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import prod
from random import Random

from puzzles.game import Criteria
from puzzles.hanami.actions import SPECIAL_KINDS
from puzzles.hanami.compose.ideas import ABILITY, FAST_DRAW, LATE_COPY, extra_effort
from puzzles.hanami.grade.difficulty import REACH
from puzzles.hanami.grade.themes import (
    ABILITY_THEMES,
    DRAW_PLAN,
    EMPTY_TYPE,
    ENDINGS,
    FILL_TIES,
    GIFT,
    RECIPE_ABILITIES,
)
from puzzles.puzzle import Difficulty
from puzzles.recipe import Recipe
from rules.english import listed
from rules.hanami.model import Ability
from rules.hanami.tiles import Kind

EASY, MEDIUM, HARD, EXPERT = Difficulty

_GRADES = (EASY, MEDIUM, HARD, EXPERT, MEDIUM, HARD, EASY, EXPERT)
_ENDINGS = (0, 1, 0, 1, 0, 1, 1, 0)  # in the first round of `_GRADES`; each round changes them over
_ABILITY_PLACES = (1, 2, 7)
_RARE_THEMES = {(0, 5): DRAW_PLAN, (1, 4): GIFT}  # by even or odd round, and by place
_PLAYERS = (2, 2, 3, 2, 4, 2, 2, 2, 2)
# These arise by chance, so the groups take turns. Each is allowed at half of a run's places, and
# the higher grades, which need more tools, are allowed more groups.
_GROUPS_ALLOWED = {EASY: 1, MEDIUM: 2, HARD: 3, EXPERT: 4}
_COMMON = (
    ("boats", "forced-tie"),
    ("cover", "tie-break"),
    ("move",),
    ("copy", "late-copy"),
    ("two-parks",),
)
_TOOL_FOR = {
    "copy": Kind.COPY,
    "late-copy": LATE_COPY,
    "cover": Kind.COVER,
    "move": Kind.MOVE,
    "boats": Kind.BOAT,
    DRAW_PLAN: Kind.DRAW,
    **dict.fromkeys(ABILITY_THEMES, ABILITY),
}
# The least effort, as the grades count it, of a solution with each theme.
_LEAST_EFFORT = {"late-copy": 3, "cover": 3, **dict.fromkeys(ABILITY_THEMES, 3)}
_CHANCE_OF_A_DECOY_ABILITY = 0.25
# The odds of trying each tool, set so that it is needed about as often as it is a decoy.
_BOAT_ODDS = {EASY: 0.9, MEDIUM: 1.1, HARD: 0.25, EXPERT: 0.35}
_TOOL_ODDS = {
    Kind.MOVE: 0.8,
    Kind.COPY: 0.28,
    LATE_COPY: 0.28,
    Kind.COVER: 0.12,
    FAST_DRAW: 0.25,
}
# With decoys these need no turns: boats have their own odds, and the rest abound above medium.
_ALWAYS_ALLOWED = {"boats"}
_ALLOWED_WHEN_HARD = {"two-parks", "forced-tie", "tie-break"}
# A long turn needs tools, and left to chance it would need them more often than they can be decoys.
# So the two highest grades take these sets in turn, at a place with an ability and at one without.
_COPY, _MOVE, _COVER, _BOAT = Kind.COPY, Kind.MOVE, Kind.COVER, Kind.BOAT
_LONG_TURNS: dict[tuple[Difficulty, bool], tuple[tuple[str, ...], ...]] = {
    (HARD, True): ((), (), (_COPY,), (), (), (_BOAT,), ()),
    (HARD, False): (
        (_COPY, _BOAT, _BOAT),
        (_COVER,),
        (_MOVE, _BOAT),
        (_COPY, _BOAT, _BOAT),
        (_COVER,),
        (_COPY, _BOAT),
        (_MOVE, _BOAT),
    ),
    (EXPERT, True): (
        (_BOAT,),
        (_COPY, _BOAT),
        (_COPY,),
        (_BOAT,),
        (FAST_DRAW,),
        (_COPY,),
        (_COPY, _BOAT),
    ),
    (EXPERT, False): (
        (_COPY, FAST_DRAW, _BOAT),
        (_MOVE, _COVER, _BOAT),
        (_COPY, _BOAT, _BOAT),
        (_COPY, _COVER),
        (_MOVE, FAST_DRAW, _BOAT),
        (_COPY, _BOAT, _BOAT),
        (_MOVE, _COVER, _BOAT),
    ),
}
_COPIES = frozenset({_COPY, LATE_COPY})
_CHANCE_OF_OTHER_TOOLS = 0.2  # once a place's own have given nothing for a while


@dataclass(frozen=True)
class PuzzleSpec:
    """What one attempt at a puzzle aims for."""

    players: int
    difficulty: Difficulty
    wanted: frozenset[str]  # themes
    barred: frozenset[str]
    ability: Ability | None  # for the hero to keep
    tools: tuple[str, ...]  # for the solution to use
    decoys: bool
    spare: tuple[Kind, ...]  # the hand is to hold one of these that the solution does not need

    @property
    def efforts(self) -> range:
        """The efforts, as `difficulty` counts them, that the solution may have."""
        reach = REACH.get(self.difficulty)
        if reach is None:
            return range(REACH[HARD] + 1, 2 * REACH[HARD])
        return range(1 if self.difficulty is EASY else reach, reach + 1)

    @property
    def emptying(self) -> bool | None:
        """Whether the game is to end by a type running out, if that matters."""
        if self.wanted & {EMPTY_TYPE, GIFT}:
            return True
        return False if FILL_TIES in self.wanted else None

    def accepts(self, themes: Collection[str]) -> bool:
        one_ending = any(ending in themes for ending in ENDINGS)
        return one_ending and self.wanted.issubset(themes) and self.barred.isdisjoint(themes)


def grades_for(theme: str | None) -> list[Difficulty]:
    if theme == DRAW_PLAN:
        return [HARD]
    least = _LEAST_EFFORT.get(theme or "", 0)
    return [grade for grade in Difficulty if REACH.get(grade, least) >= least]


def why_impossible(criteria: Criteria) -> str | None:
    possible = grades_for(criteria.theme)
    if criteria.difficulty in (None, *possible):
        return None
    return (
        f"the theme {criteria.theme} cannot be {criteria.difficulty}, only {listed(possible, 'or')}"
    )


def spec_for(
    criteria: Criteria, index: int, random: Random, strict: bool, recipe: Recipe
) -> PuzzleSpec:
    """The spec for a place in a run. Only `strict` adds the place's own theme to the criteria."""
    possible = grades_for(criteria.theme)
    usual = _GRADES[index % len(_GRADES)]
    difficulty = criteria.difficulty or (
        usual if usual in possible else possible[index % len(possible)]
    )
    if criteria.theme and not criteria.difficulty and not strict:
        difficulty = random.choice(possible)
    barred = set() if criteria.theme else _barred(index, difficulty)
    long_turn = difficulty in (HARD, EXPERT)
    if recipe.decoys:
        barred -= _ALWAYS_ALLOWED | (_ALLOWED_WHEN_HARD if long_turn else set())
    theme = criteria.theme or (_featured(index, difficulty) if strict else None)
    wanted = {theme} if theme else set()
    if (strict or recipe.decoys) and not criteria.theme:
        rounds, place = divmod(index, len(_GRADES))
        wanted.add(ENDINGS[(_ENDINGS[place] + rounds) % 2])
    ability = ABILITY_THEMES.get(theme or "") or random.choice(RECIPE_ABILITIES)
    spare: tuple[Kind, ...] = ()
    if recipe.decoys:
        due, decoy = index % len(_GRADES) in _ABILITY_PLACES, False
        in_turn = long_turn and not criteria.theme and theme != DRAW_PLAN
        if in_turn and (strict or random.random() > _CHANCE_OF_OTHER_TOOLS):
            tools = _toolkit_in_turn(index, difficulty, due, random)
            barred = _tile_themes_without(tools)
            # Chance alone gives a long turn too few tools to spare.
            spare = (_BOAT,) if _BOAT not in tools else SPECIAL_KINDS if strict else ()
        else:
            tools = _weighted_toolkit(difficulty, theme, barred, due, random)
    else:
        tools = random.choice(_toolkits(difficulty, theme, barred))
        decoy = difficulty is not EASY and random.random() < _CHANCE_OF_A_DECOY_ABILITY
    return PuzzleSpec(
        players=criteria.players or _PLAYERS[index % len(_PLAYERS)],
        difficulty=difficulty,
        wanted=frozenset(wanted),
        barred=frozenset(barred),
        ability=ability if ABILITY in tools or decoy else None,
        tools=tools,
        decoys=recipe.decoys,
        spare=spare,
    )


def _featured(index: int, difficulty: Difficulty) -> str | None:
    """The rare theme of this place, if any. They take turns, so 24 puzzles have nearly all."""
    rounds, place = divmod(index, len(_GRADES))
    theme = _RARE_THEMES.get((rounds % 2, place))
    if place in _ABILITY_PLACES:
        turn = len(_ABILITY_PLACES) * rounds + _ABILITY_PLACES.index(place)
        abilities = [ability.value for ability in RECIPE_ABILITIES]
        theme = abilities[(4 * turn + turn // len(abilities)) % len(abilities)]
    # The two spaces of a plan can change places, unless they touch different parks.
    if theme == DRAW_PLAN and "two-parks" in _barred(index, difficulty):
        return None
    return theme if difficulty in grades_for(theme) else None


def _barred(index: int, difficulty: Difficulty) -> set[str]:
    """The common themes that this place may not have."""
    rounds, place = divmod(index, len(_GRADES))
    allowed = [_GROUPS_ALLOWED[grade] for grade in _GRADES]
    first = rounds * (sum(allowed) + 1) + sum(allowed[:place])
    turns = range(first + _GROUPS_ALLOWED[difficulty], first + len(_COMMON))
    return {theme for turn in turns for theme in _COMMON[turn % len(_COMMON)]}


def _toolkit_in_turn(
    index: int, difficulty: Difficulty, ability_due: bool, random: Random
) -> tuple[str, ...]:
    """The tools that this place's hard or expert solution is to use."""
    kits = _LONG_TURNS[difficulty, ability_due]
    kit = kits[sum(divmod(index, len(_GRADES))) % len(kits)]
    copy = random.choice((Kind.COPY, LATE_COPY))
    return (*(copy if tool == Kind.COPY else tool for tool in kit), *[ABILITY] * ability_due)


def _tile_themes_without(tools: Sequence[str]) -> set[str]:
    """The themes of the special tiles that are not among these tools."""
    used = {*tools, *(_COPIES if _COPIES.intersection(tools) else ())}
    return {theme for theme in (*_COPIES, _COVER, _MOVE) if theme not in used}


def _weighted_toolkit(
    difficulty: Difficulty, theme: str | None, barred: set[str], ability_due: bool, random: Random
) -> tuple[str, ...]:
    """Tools for a solution. Abilities, which come most easily, keep to their own places."""
    kits = _toolkits(difficulty, theme, barred, FAST_DRAW)
    # A move with an ability leaves too many ways to win, and two boats can change places.
    likely = (kit for kit in kits if not {Kind.MOVE, ABILITY} <= {*kit})
    kits = [kit for kit in likely if kit.count(Kind.BOAT) < 2 or LATE_COPY in kit] or kits
    odds = {**_TOOL_ODDS, ABILITY: 20 if ability_due else 0.025, Kind.BOAT: _BOAT_ODDS[difficulty]}
    return random.choices(kits, [prod(odds.get(tool, 1) for tool in kit) for kit in kits])[0]


def _toolkits(
    difficulty: Difficulty, theme: str | None, barred: set[str], *more: str
) -> list[tuple[str, ...]]:
    """The sets of tools that can add up to a grade, once the gaps are filled."""
    required = _TOOL_FOR.get(theme or "")
    if required == Kind.DRAW:
        return [(Kind.DRAW,)]
    free = (tool for name, tool in _TOOL_FOR.items() if name not in (*barred, DRAW_PLAN))
    tools = [*dict.fromkeys(free), *more] + [Kind.BOAT] * ("boats" not in barred)
    kits = []
    for size in range(4):
        for kit in combinations(tools, size):
            slow = sum(tool in (Kind.COPY, LATE_COPY, Kind.MOVE) for tool in kit)
            least = 1 + extra_effort(kit) + (FAST_DRAW in kit)
            reach = REACH.get(difficulty, REACH[HARD] + 2)
            fits = reach - 1 - (difficulty is EXPERT) <= least <= reach + (required == ABILITY)
            if slow <= 1 and fits and required in (None, *kit):
                kits.append(kit)
    return kits
