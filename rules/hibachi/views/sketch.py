"""A small position, as briefly as it can be put."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from rules.hibachi.components import Recipe, recipe_text
from rules.hibachi.files.progress import write_progress
from rules.hibachi.model import Options, Position
from rules.hibachi.views.export import export_award
from rules.ruling import Award

_OUTCOMES = {
    "action": "{player} wins {space}",
    "price": "",
    "sale": "{player} sells {space} for {amount:,}",
    "purchase": "{player} buys {space} for {amount:,}",
    "cook": "{player} cooks {name}",
}


def diagram(position: Position) -> None:
    """Only the space that a chip is on matters to a ruling, and words say that best."""


def facts(position: Position) -> list[tuple[str, str]]:
    """Everything that is not what a file assumes."""
    chef, progress, recipes = position.head_chef, position.progress, position.recipe_deck
    usual = asdict(Options())
    options = [f"{k}: {v}" for k, v in asdict(position.options).items() if v != usual[k]]
    stage = [f"{k}: {v}" for k, v in write_progress(progress).items()] if progress else []
    rows = [
        ("players", _words(f"{p} (head chef)" if p == chef else p for p in position.players)),
        ("phase", _words([position.phase, *stage])),
        *(("chips", f"{space}: {_words(chips)}") for space, chips in position.chips.items()),
        *((player, "; ".join(_belongings(position, player))) for player in position.players),
        ("menu", _recipes(position.menu)),
        ("market", _cards(Counter(position.market).elements())),
        ("deck", _deck(position)),
        ("discards", _cards(position.discards)),
        ("recipe deck", "" if recipes is None else _recipes(recipes) or "empty"),
        ("served", _recipes(position.served)),
        *(
            ("aim", f"{name}: ends on {' or '.join(map(str, aim.outcomes))}")
            for name, aim in position.aims.items()
        ),
        ("rivals' throws", " or ".join(map(str, position.rival_outcomes))),
        ("options", _words(options)),
    ]
    return [(label, text) for label, text in rows if text]


def outcome(award: Award) -> str:
    fields = export_award(award)
    return _OUTCOMES[fields["type"]].format(**fields, name="+".join(fields.get("recipe", ())))


def _belongings(position: Position, player: str) -> Iterator[str]:
    if (money := position.money[player]) != position.components.money:
        yield f"has {money:,} yen"
    if hand := position.hands[player]:
        yield f"holds {_cards(hand)}"
    if reserved := position.reserved[player]:
        yield f"has reserved {_recipes(reserved)}"
    if cooked := position.cooked[player]:
        yield f"has cooked {cooked}"


def _deck(position: Position) -> str:
    if not position.shuffled:
        return _words(position.deck) or "empty"
    return "" if position.deck == position.unseen_cards else f"{_cards(position.deck)}, shuffled"


def _cards(cards: Iterable[str]) -> str:
    return _words(name if n == 1 else f"{n} {name}" for name, n in Counter(cards).items())


def _recipes(recipes: Iterable[Recipe]) -> str:
    return _words(map(recipe_text, recipes))


def _words(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
