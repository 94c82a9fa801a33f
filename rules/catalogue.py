"""A game's rules as data: id, wording, ground and options."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from rules.box import Sources
from rules.reading.document import read_data
from rules.reading.node import Node
from rules.reading.words import fold, one_of


class Ground(StrEnum):
    """What a rule rests on."""

    TOLD = "told"
    REPORTED = "reported"
    READING = "reading"
    STAND_IN = "stand-in"
    BOX = "box"  # an owner's, in place of a reported value or a stand-in


@dataclass(frozen=True)
class Basis:
    """Something other than the told rules on which a ruling rests."""

    rule: str
    ground: Ground
    text: str
    part: str = field(default="", compare=False)  # of a box, which can replace it

    def to_json(self) -> dict[str, str]:
        return {"rule": self.rule, "ground": self.ground.value, "text": self.text}


@dataclass(frozen=True)
class Option:
    """A reading that a file may choose. The first value is the default."""

    name: str
    rule: str
    values: Mapping[str, str]  # each value, and what it means


@dataclass(frozen=True)
class Rule:
    game: str
    id: str
    text: str
    ground: Ground
    details: Mapping[str, Basis]  # the parts with a ground other than `told`, by a short key
    option: Option | None
    keywords: str
    in_play: bool  # it decides play or scoring, rather than the set-up
    breakable: bool  # an illegal step can cite it
    edition: str | None = None  # the only edition that has it
    told_parts: tuple[str, ...] = ()  # values that it states as told, which a box can still replace

    @property
    def parts(self) -> set[str]:
        """The parts of a box that bear on it."""
        options = [self.option.name] if self.option else []
        return {*self.told_parts, *options, *(basis.part for basis in self.details.values())}

    def to_json(self) -> dict[str, Any]:
        option = self.option
        return {
            "game": self.game,
            "id": self.id,
            "text": self.text,
            "ground": self.ground.value,
            "details": [detail.to_json() for detail in self.details.values()],
            "options": {option.name: list(option.values)} if option else {},
        }


class Catalogue:
    """The rules of one game, in the order of play."""

    def __init__(self, path: Path) -> None:
        data = read_data(path)
        self.rules = {key: _rule(data["game"], key, entry) for key, entry in data["rules"].items()}
        # Those of a box, and how a ruling says each.
        self.parts: Mapping[str, str] = data.get("parts", {})
        self.options = {
            rule.option.name: rule.option for rule in self.rules.values() if rule.option
        }

    def basis(self, rule: str, detail: str) -> Basis:
        return self.rules[rule].details[detail]

    def of_edition(self, edition: str | None = None) -> list[Rule]:
        """The rules that hold in an edition; by default, those that hold in all."""
        return [rule for rule in self.rules.values() if rule.edition in (None, edition)]

    def with_box(self, bases: Iterable[Basis], sources: Sources) -> tuple[Basis, ...]:
        """The bases, with a box named in place of each value that it supplied."""
        found = []
        for basis in bases:
            if basis.part not in sources:
                found.append(basis)
            elif name := sources[basis.part]:
                text = f"`{name}` gives {self.parts[basis.part]}"
                found.append(Basis(basis.rule, Ground.BOX, text))
        return tuple(dict.fromkeys(found))

    def set_up_basis(self, edition: str | None = None) -> list[Basis]:
        """The reported and stand-in components from which a new game is dealt."""
        rules = self.of_edition(edition)
        details = (d for rule in rules if not rule.in_play for d in rule.details.values())
        return [detail for detail in details if detail.ground is not Ground.READING]

    def named(self, typed: str) -> Rule | None:
        """The rule with this id, or with an option of this name."""
        wanted = fold(typed).replace(" ", "-").replace("_", "-")
        for rule in self.rules.values():
            if wanted in (rule.id, rule.option and rule.option.name.replace("_", "-")):
                return rule
        return None


@cache
def catalogue_for(game: str) -> Catalogue:
    return Catalogue(data_folder(game) / "rules.yaml")


def data_folder(game: str) -> Path:
    return Path(__file__).with_name(game) / "data"


def _rule(game: str, key: str, entry: Mapping[str, Any]) -> Rule:
    option = entry.get("option")
    return Rule(
        game=game,
        id=key,
        text=entry["text"],
        ground=Ground(entry["ground"]),
        details={
            name: Basis(key, Ground(ground), text, detail.get("part", ""))
            for name, detail in entry.get("details", {}).items()
            for ground, text in detail.items()
            if ground != "part"
        },
        option=Option(option["name"], key, option["values"]) if option else None,
        keywords=entry.get("keywords", ""),
        in_play=not entry.get("setup", False),
        breakable=entry.get("breakable", False),
        told_parts=tuple(entry.get("parts", ())),
        edition=entry.get("edition"),
    )


def read_options(node: Node, catalogue: Catalogue) -> Mapping[str, str]:
    """Return the options that a file chooses."""
    chosen = {}
    for name, value in node.fields(catalogue.options, "option").items():
        with value.checked():
            chosen[name] = one_of(f"`{name}` value", value.text(), catalogue.options[name].values)
    return chosen
