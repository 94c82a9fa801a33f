"""A box: every component and option of one game, and where each came from. Data only."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar, cast

from rules.english import listed
from rules.errors import Problem

T = TypeVar("T")

# The name of the box that supplied each part, such as `tile_set`. A part that is left out is ours.
# One that a game file supplied, without a `name`, has the empty name.
Sources = Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Box:
    """Each game adds its components as fields, with ours as their defaults."""

    game: str
    options: Any = None  # a dataclass of the game's options, if it has any
    sources: Sources = field(default_factory=dict, compare=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False)  # of its file

    @property
    def name(self) -> str:
        """What rulings call it. Ours has no name."""
        return box_name(self.sources)

    def replaces(self, part: str) -> bool:
        """Whether nothing of ours is left in a part that a rule names."""
        return part in self.sources

    @property
    def further_edition(self) -> str | None:
        """Which of the game's `editions` it is, or None for the default one."""
        return None

    def with_edition(self, edition: str | None) -> "Box":
        """The box as that edition, if one is named and the game has editions."""
        return self

    def with_house_rules(self, options: T) -> T:
        """The options, with each one that this box chose put in."""
        chosen = {name: v for name, v in asdict(self.options).items() if name in self.sources}
        return cast(T, replace(cast(Any, options), **chosen))


def box_name(sources: Sources) -> str:
    """The names of the boxes that supplied any part."""
    return listed(dict.fromkeys(filter(None, sources.values())))


def credited(sources: Sources, name: str, parts: Mapping[str, bool]) -> dict[str, str]:
    """`sources` after the box `name` has given these parts, each with whether it differs from ours.

    A named box vouches for a value even where it repeats ours. A bare game file does not.
    """
    kept = {part: source for part, source in sources.items() if part not in parts}
    return kept | {part: name for part, differs in parts.items() if name or differs}
