"""What is in a Hibachi box. Data only."""

from dataclasses import dataclass, field, replace

from rules.box import Box
from rules.hibachi.components import Components, Edition, default_components, edition_named
from rules.hibachi.model import Options, Position
from rules.hibachi.table import Table, default_table


@dataclass(frozen=True, kw_only=True)
class HibachiBox(Box):
    """Its parts are `edition`, `table`, each key of `components` and each option."""

    game: str = "hibachi"
    components: Components = field(default_factory=default_components)
    table: Table = field(default_factory=default_table)
    options: Options = field(default_factory=Options)

    @classmethod
    def of(cls, position: Position) -> "HibachiBox":
        """The box that a position is played with."""
        return cls(
            components=position.components,
            table=position.table,
            options=position.options,
            sources=position.sources,
        )

    @property
    def edition(self) -> Edition:
        return self.components.edition

    @property
    def further_edition(self) -> str | None:
        return None if self.edition is Edition.PROTOTYPE else self.edition.value

    def with_edition(self, edition: str | None) -> "HibachiBox":
        """The same box as another edition, which brings its own money unless the box gave that."""
        if edition is None or edition_named(edition) is self.edition:
            return self
        own, usual = self.components, default_components(edition_named(edition))
        # A box that only repeats the money of the edition that it names says nothing of the other.
        repeats = "edition" in self.sources and own.money == default_components(self.edition).money
        sources = {k: name for k, name in self.sources.items() if k != "money" or not repeats}
        money = own.money if "money" in sources else usual.money
        components = replace(
            usual, ingredients=own.ingredients, cards=own.cards, recipes=own.recipes, money=money
        )
        return replace(self, components=components, sources=sources)

    def equip(self, position: Position) -> Position:
        """The position, played with this box. It must already have the box's `components`."""
        return replace(position, table=self.table, options=self.options, sources=self.sources)
