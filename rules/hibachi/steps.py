"""The steps of `play`, and the ways in which a throw can end. Data only; `str` gives notation."""

from dataclasses import dataclass
from fractions import Fraction

from rules.hibachi.components import Chip, Recipe, recipe_text
from rules.hibachi.table import Point

TABLE = "table"  # who shows recipes and deals cards


@dataclass(frozen=True)
class Knock:
    chip: Chip
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.chip} from {self.source} to {self.target}"


@dataclass(frozen=True)
class Outcome:
    """Where a thrown chip lands, and what it knocks."""

    landing: str
    knocks: tuple[Knock, ...] = ()

    def __str__(self) -> str:
        return self.landing + _knocking(self.knocks)


@dataclass(frozen=True)
class Aim:
    """Every way that a throw can end."""

    outcomes: tuple[Outcome, ...]
    weights: tuple[Fraction, ...] | None = None  # one for each outcome, all above zero


@dataclass(frozen=True)
class Throw:
    player: str
    value: int | None  # None: `throws ?`, a chip whose value the record does not know
    landing: str | Point  # a space, or where the chip's centre came to rest
    knocks: tuple[Knock, ...] = ()
    face_up: bool = False

    def __str__(self) -> str:
        face = " face up" if self.face_up else ""
        return f"throws {self.value or '?'} -> {self.landing}{_knocking(self.knocks)}{face}"


@dataclass(frozen=True)
class DeclineThrow:
    player: str

    def __str__(self) -> str:
        return "declines throw"


@dataclass(frozen=True)
class Keep:
    player: str
    ingredient: str

    def __str__(self) -> str:
        return f"keeps {self.ingredient}"


@dataclass(frozen=True)
class Reserve:
    player: str
    recipe: Recipe

    def __str__(self) -> str:
        return f"reserves {recipe_text(self.recipe)}"


@dataclass(frozen=True)
class Open:
    player: str
    ingredient: str

    def __str__(self) -> str:
        return f"opens {self.ingredient}"


@dataclass(frozen=True)
class Sell:
    player: str
    ingredient: str
    count: int

    def __str__(self) -> str:
        return f"sells {self.count} {self.ingredient}"


@dataclass(frozen=True)
class Buy:
    player: str
    ingredient: str
    price: int

    def __str__(self) -> str:
        return f"buys {self.ingredient} for {self.price}"


@dataclass(frozen=True)
class Decline:
    player: str
    ingredient: str
    price: int

    def __str__(self) -> str:
        return f"declines {self.ingredient} for {self.price}"


@dataclass(frozen=True)
class Cook:
    player: str
    recipe: Recipe
    reserved: bool = False  # whether the word was written
    chili_for: tuple[str, ...] = ()  # as written after `using chili for`: part of `recipe`, sorted

    def __str__(self) -> str:
        using = f" using chili for {' and '.join(self.chili_for)}" if self.chili_for else ""
        return f"cooks {'reserved ' if self.reserved else ''}{recipe_text(self.recipe)}{using}"


@dataclass(frozen=True)
class Stop:
    player: str

    def __str__(self) -> str:
        return "stops"


@dataclass(frozen=True)
class Show:
    recipe: Recipe
    player: str = TABLE

    def __str__(self) -> str:
        return f"shows {recipe_text(self.recipe)}"


@dataclass(frozen=True)
class Deal:
    cards: tuple[str, ...]  # sorted
    player: str = TABLE

    def __str__(self) -> str:
        return f"deals {', '.join(self.cards)}"


Step = (
    Throw | DeclineThrow | Keep | Reserve | Open | Sell | Buy | Decline | Cook | Stop | Show | Deal
)

# By their names in an export.
STEP_TYPES: dict[str, type[Step]] = {
    "throw": Throw,
    "decline-throw": DeclineThrow,
    "keep": Keep,
    "reserve": Reserve,
    "open": Open,
    "sell": Sell,
    "buy": Buy,
    "decline": Decline,
    "cook": Cook,
    "stop": Stop,
    "show": Show,
    "deal": Deal,
}


def _knocking(knocks: tuple[Knock, ...]) -> str:
    return f" knocking {' and '.join(map(str, knocks))}" if knocks else ""
