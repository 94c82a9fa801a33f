"""A position as a few labelled facts, and the lists that the other views share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from rules.hibachi.components import Recipe, recipe_text
from rules.hibachi.engine import chilies
from rules.hibachi.files.progress import write_progress
from rules.hibachi.model import Options, Position
from rules.hibachi.steps import Aim
from rules.hibachi.views.export import export_award
from rules.ruling import Award

RETAIL_NOTE = "The retail rules come from reviews, not from the rulebook."

_OUTCOMES = {
    "action": "{player} wins {space}",
    "price": "",
    "sale": "{player} sells {space} for {amount:,}",
    "purchase": "{player} buys {space} for {amount:,}",
    "cook": "{player} cooks {name}",
    "chilies-earned": "{player} takes {chilies}",
    "chilies-paid": "{player} pays {chilies}",
}


def game_title(position: Position) -> str:
    return "Retail Hibachi" if position.is_retail else "Hibachi"


def diagram(position: Position) -> None:
    """No picture: only the space that a chip is on matters, and words say that best."""


def facts(position: Position) -> list[tuple[str, str]]:
    """A label and a text for each part of a position that differs from a file's defaults."""
    chef, progress, recipes = position.head_chef, position.progress, position.recipe_deck
    usual = asdict(Options())
    options = [f"{k}: {v}" for k, v in asdict(position.options).items() if v != usual[k]]
    stage = [f"{k}: {v}" for k, v in write_progress(progress).items()] if progress else []
    rows = [
        ("edition", f"retail. {RETAIL_NOTE}" if position.is_retail else ""),
        ("players", items_text(f"{p} (head chef)" if p == chef else p for p in position.players)),
        ("phase", items_text([position.phase, *stage])),
        *(("chips", f"{space}: {items_text(chips)}") for space, chips in position.chips.items()),
        *((player, "; ".join(_holdings(position, player))) for player in position.players),
        ("menu", recipes_text(position.menu)),
        ("market", cards_text(Counter(position.market).elements())),
        ("deck", _deck(position)),
        ("discards", cards_text(position.discards)),
        ("recipe deck", "" if recipes is None else recipes_text(recipes) or "empty"),
        ("served", recipes_text(position.served)),
        *(
            ("aim", f"{name}: ends on {' or '.join(map(str, aim.outcomes))}")
            for name, aim in position.aims.items()
        ),
        ("rivals' throws", " or ".join(map(str, position.rival_outcomes))),
        ("options", items_text(options)),
    ]
    return [(label, text) for label, text in rows if text]


def outcome(award: Award) -> str:
    fields = export_award(award)
    words = {"name": "+".join(fields.get("recipe", ())), "chilies": chilies.in_words(award.amount)}
    return _OUTCOMES[fields["type"]].format(**fields, **words)


def _holdings(position: Position, player: str) -> Iterator[str]:
    if (money := position.money[player]) != position.components.money:
        yield f"has {money:,} yen"
    if hand := position.hands[player]:
        yield f"holds {cards_text(hand)}"
    if count := position.chilies[player]:
        yield f"has {chilies.in_words(count)}"
    if reserved := position.reserved[player]:
        yield f"has reserved {recipes_text(reserved)}"
    if cooked := position.cooked[player]:
        yield f"has cooked {cooked}"


def _deck(position: Position) -> str:
    if not position.shuffled:
        return items_text(position.deck) or "empty"
    return (
        "" if position.deck == position.unseen_cards else f"{cards_text(position.deck)}, shuffled"
    )


def outcome_texts(aim: Aim) -> list[str]:
    """Each outcome of an aim, with its share if the aim has weights: `meat (25%)`."""
    if not aim.weights:
        return [str(each) for each in aim.outcomes]
    total, pairs = sum(aim.weights), zip(aim.outcomes, aim.weights, strict=True)
    return [f"{each} ({float(weight / total):.0%})" for each, weight in pairs]


def cards_text(cards: Iterable[str]) -> str:
    return items_text(name if n == 1 else f"{n} {name}" for name, n in Counter(cards).items())


def recipes_text(recipes: Iterable[Recipe]) -> str:
    return items_text(map(recipe_text, recipes))


def items_text(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
