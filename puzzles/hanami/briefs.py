"""What kind of puzzle each place in a run is to hold, so that a run is well mixed."""

from dataclasses import dataclass
from itertools import combinations
from random import Random

from puzzles.game import Wish
from puzzles.hanami.grades import REACH
from puzzles.hanami.ideas import ABILITY, LATE_COPY
from puzzles.hanami.themes import ABILITY_THEMES, ENDINGS
from puzzles.puzzle import Difficulty
from rules.hanami.model import Ability
from rules.hanami.tiles import Kind

EASY, MEDIUM, HARD, EXPERT = Difficulty

MOST_PARKS = {EASY: 4, MEDIUM: 4, HARD: 7, EXPERT: 7}

_GRADES = (EASY, MEDIUM, HARD, EXPERT, MEDIUM, HARD, EASY, EXPERT)
_PLAYERS = (2, 2, 3, 2, 2, 4, 2, 2, 2)
# These come up unbidden, so each is allowed only at every third place in a run.
_COMMON = (
    ("two-parks", "cover", "gift"),
    ("tie-break", "copy", "late-copy", "boats"),
    ("forced-tie", "move"),
)
_TOOL_FOR = {
    "copy": Kind.COPY,
    "late-copy": LATE_COPY,
    "cover": Kind.COVER,
    "move": Kind.MOVE,
    "boats": Kind.BOAT,
    "draw-plan": Kind.DRAW,
    **dict.fromkeys(ABILITY_THEMES, ABILITY),
}
# The least effort, as the grades count it, of a solution with each theme.
_LEAST_EFFORT = {"late-copy": 3, "cover": 3, "draw-plan": 4, **dict.fromkeys(ABILITY_THEMES, 3)}


@dataclass(frozen=True)
class Brief:
    players: int
    difficulty: Difficulty
    wanted: frozenset[str]  # themes
    barred: frozenset[str]
    ability: Ability | None  # for the hero to keep
    tools: tuple[str, ...]  # for the solution to use

    def accepts(self, themes: tuple[str, ...]) -> bool:
        return self.wanted.issubset(themes) and self.barred.isdisjoint(themes)


def grades_for(theme: str | None) -> list[Difficulty]:
    if theme == "draw-plan":
        return [HARD]
    return [
        grade for grade in Difficulty if REACH.get(grade, 9) >= _LEAST_EFFORT.get(theme or "", 0)
    ]


def brief_for(wish: Wish, index: int, random: Random, strict: bool) -> Brief:
    """Once a search has gone on for long it is not `strict`, and asks only what the user does."""
    possible = grades_for(wish.theme)
    usual = _GRADES[index % len(_GRADES)]
    difficulty = wish.difficulty or (
        usual if usual in possible else possible[index % len(possible)]
    )
    if wish.theme and not wish.difficulty and not strict:
        difficulty = random.choice(possible)
    barred = {theme for turn, group in enumerate(_COMMON) if turn != index % 3 for theme in group}
    if wish.theme:
        barred.clear()
    wanted = {wish.theme} if wish.theme else set()
    if strict and not wish.theme:
        wanted.add(ENDINGS[(index + index // len(_GRADES)) % 2])
    ability = ABILITY_THEMES.get(wish.theme or "") or random.choice(list(Ability))
    tools = random.choice(_toolkits(difficulty, wish.theme, barred))
    decoy = difficulty is not EASY and random.random() < 0.15
    return Brief(
        players=wish.players or _PLAYERS[index % len(_PLAYERS)],
        difficulty=difficulty,
        wanted=frozenset(wanted),
        barred=frozenset(barred),
        ability=ability if ABILITY in tools or decoy else None,
        tools=tools,
    )


def _toolkits(difficulty: Difficulty, theme: str | None, barred: set[str]) -> list[tuple[str, ...]]:
    """The sets of tools that can add up to a grade, once the gaps are filled."""
    required = _TOOL_FOR.get(theme or "")
    if required == Kind.DRAW:
        return [(Kind.DRAW,)]
    tools = dict.fromkeys(tool for name, tool in _TOOL_FOR.items() if name not in barred)
    del tools[Kind.DRAW]
    kits: list[tuple[str, ...]] = [(Kind.DRAW,)] if difficulty is HARD and not theme else []
    for size in range(4):
        for kit in combinations(tools, size):
            slow = sum(tool in (Kind.COPY, LATE_COPY, Kind.MOVE) for tool in kit)
            least = 1 + sum(1 if tool in (Kind.BOAT, Kind.COPY, Kind.MOVE) else 2 for tool in kit)
            reach = REACH.get(difficulty, 6)
            fits = reach - 1 - (difficulty is EXPERT) <= least <= reach
            if slow <= 1 and fits and required in (None, *kit):
                kits.append(kit)
    return kits
