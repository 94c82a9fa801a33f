"""From a file's fields to a position and its steps."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from rules import limits
from rules.english import listed
from rules.errors import BadInput
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import CHIP_VALUES, RECIPES_TO_WIN, Chip, Edition
from rules.hibachi.files.aims import read_aim, read_aims
from rules.hibachi.files.box import read_box
from rules.hibachi.files.components import RETAIL_KEYS, read_recipes
from rules.hibachi.files.plausibility import warn_if_implausible
from rules.hibachi.files.progress import check_progress, read_progress
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.notation import read_step
from rules.hibachi.steps import TABLE, Step
from rules.hibachi.vocabulary import NEEDS_RETAIL, Vocabulary
from rules.reading.node import Fields, Node
from rules.reading.players import PLAYER_COUNTS, read_players
from rules.reading.words import fold, look_up
from rules.record import step_parts

T = TypeVar("T")

KEYS = (
    *("components", "table", "players", "head_chef", "round_began_by", "hero", "phase", "progress"),
    *("money", "hands", "cooked", "reserved", "menu", "market", "chips", "deck", "shuffled"),
    *("discards", "recipe_deck", "served", "aims", "rival_outcomes", "options"),
    *("edition", "chilies", "name"),
)

_CHIPS_IN_THE_BOX = max(PLAYER_COUNTS) * len(CHIP_VALUES)
_PHASES = {phase.value: phase for phase in Phase}
_PHASE_WORDS = {"throw": "throwing", "throws": "throwing", "action": "actions", "bowl": "bowls"}
_PHASE_WORDS |= {"cook": "cooking"}


def read_file(fields: Fields, box: HibachiBox | None = None) -> tuple[Position, tuple[Step, ...]]:
    """The position and steps in a file's fields. Raises all of its errors at once."""
    report = fields.whole.report
    box = box or read_box(fields, HibachiBox(), "")
    fields.require("players")
    players = read_players(fields["players"])
    words = Vocabulary(players, box.components)
    # Without the players, every name would be one more error.
    keys = list(fields) if players else ["phase", "menu", "market", "deck", "discards"]
    values = read_values(fields, keys, words)
    items = fields["play"].items() if players else []
    steps = [item.read(lambda node: _read_step(node, words), None) for item in items]
    _check_winners(values.get("cooked", {}), fields["cooked"])
    if fields["deck"].is_mapping:
        values.setdefault("shuffled", True)  # counts give no order
    if "deck" not in values and values.get("shuffled") is False:
        fields["shuffled"].error("a deck whose order is known must be listed under `deck`")
    report.raise_errors()

    omitted = frozenset(key for key in KEYS if fields[key].is_empty)
    omitted |= {f"money.{name}" for name in players if name not in values.get("money", ())}
    position = box.equip(Position(players, components=box.components, omitted=omitted, **values))
    if "deck" not in values:
        position = position.with_unlisted_deck()
    with fields["progress"].checked():
        check_progress(position)
    _check_token(position, fields["round_began_by"])
    report.raise_errors()
    warn_if_implausible(position, fields)
    return position, tuple(filter(None, steps))


def read_values(fields: Fields, keys: list[str], words: Vocabulary) -> dict[str, Any]:
    """The fields of `Position` that these keys give."""

    def player(node: Node) -> str:
        return words.player(node.text())

    def by_player(read: Callable[[Node], T]) -> Callable[[Node], dict[str, T]]:
        return lambda node: node.table(words.player, read)

    def cards(node: Node) -> tuple[str, ...]:
        return read_cards(node, words)

    def recipes(node: Node) -> Any:
        return read_recipes(node, words)

    readers: dict[str, Callable[[Node], Any]] = {
        **dict.fromkeys(("head_chef", "round_began_by", "hero"), player),
        **dict.fromkeys(("deck", "discards"), cards),
        **dict.fromkeys(("menu", "recipe_deck", "served"), recipes),
        "phase": _phase,
        "progress": lambda node: read_progress(node, words),
        "money": by_player(lambda node: node.number(0, limits.MONEY)),
        "hands": by_player(cards),
        "chilies": lambda node: _chilies(node, words),
        "cooked": by_player(lambda node: node.number(0, RECIPES_TO_WIN)),
        "reserved": by_player(recipes),
        "market": lambda node: read_counts(node, words),
        "chips": lambda node: _chips(node, words),
        "shuffled": Node.flag,
        "aims": lambda node: read_aims(node, words),
        "rival_outcomes": lambda node: read_aim(node, words).outcomes,
    }
    values = {key: fields[key].read(readers[key], None) for key in keys if key in readers}
    return {key: value for key, value in values.items() if value is not None}


def _chilies(node: Node, words: Vocabulary) -> dict[str, int]:
    if words.components.edition is not Edition.RETAIL:
        raise BadInput(NEEDS_RETAIL)
    return node.table(words.player, lambda count: count.number(*RETAIL_KEYS["chilies"]))


def _phase(node: Node) -> Phase:
    word = fold(node.text()).removesuffix(" phase")
    return look_up("phase", _PHASE_WORDS.get(word, word), _PHASES)


def _has_counts(node: Node) -> bool:
    return any(item.is_mapping for item in node.items())


def read_counts(node: Node, words: Vocabulary) -> dict[str, int]:
    """How many there are of each card, from `{egg: 2, meat: 0}` or a list of cards."""
    if not _has_counts(node):
        return dict(Counter(read_cards(node, words)))
    counts = node.table(words.ingredient, lambda count: count.number(0, limits.CARDS))
    _check_card_count(sum(counts.values()))
    return counts


def read_cards(node: Node, words: Vocabulary) -> tuple[str, ...]:
    """The cards in `[egg, egg, meat]`, `2 eggs, meat` or `{egg: 2, meat: 1}`."""
    if _has_counts(node):
        return tuple(Counter(read_counts(node, words)).elements())
    runs = node.each(words.cards, limits.CARDS)
    _check_card_count(sum(map(len, runs)))
    return tuple(card for run in runs for card in run)


def _check_card_count(count: int) -> None:
    if count > limits.CARDS:
        raise BadInput(f"has {count:,} cards; the limit is {limits.CARDS}")


def _chips(node: Node, words: Vocabulary) -> dict[str, tuple[Chip, ...]]:
    places: dict[Chip, str] = {}
    counts: Counter[str] = Counter()
    board: dict[str, tuple[Chip, ...]] = {}
    for space, entries in node.table(words.space, lambda value: value).items():
        board[space] = ()
        for entry in entries.phrases():
            if counts.total() > _CHIPS_IN_THE_BOX:
                return board  # that some player has too many is already noted
            chips: list[Chip] = entry.read(lambda found: _entry_chips(found, words), [])
            for chip in chips:
                counts[chip.owner] += 1
                if chip.value and chip in places:
                    where = listed(dict.fromkeys([places[chip], space]))
                    entry.error(f"{chip} is listed twice, on {where}; there is only one such chip")
                elif counts[chip.owner] == len(CHIP_VALUES) + 1:
                    entry.error(f"{chip.owner} has only {len(CHIP_VALUES)} chips")
                places[chip] = space
                board[space] += (chip,)
    return board


def _entry_chips(entry: Node, words: Vocabulary) -> list[Chip]:
    """`blue 400`, or `blue: [400, 100]`. Reading stops where there must be too many."""
    if not entry.is_mapping:
        return words.chips(entry.text())
    return [
        chip
        for owner, values in entry.pairs()[: _CHIPS_IN_THE_BOX + 1]
        for value in values.phrases()[: len(CHIP_VALUES) + 1] or [values]
        for chip in words.chips(f"{words.player(owner.text())} {value.text()}")
    ]


def _check_winners(cooked: dict[str, int], node: Node) -> None:
    winners = [player for player, count in cooked.items() if count == RECIPES_TO_WIN]
    if len(winners) > 1:
        node.error(f"{listed(winners)} cannot each have three recipes: the first ends the game")


def _check_token(position: Position, node: Node) -> None:
    dealing = position.progress == Progress(Stage.DEAL)
    if position.round_began_by and (dealing or position.phase in (Phase.THROWING, Phase.ACTIONS)):
        node.error("whoever begins a round is head chef until its actions are over")


def _read_step(item: Node, words: Vocabulary) -> Step:
    # A player who is named `Table` shares the name; the verb tells the two apart.
    namesake = next((name for name in words.players if fold(name) == TABLE), None)
    who, written = step_parts(item, words.players if namesake else (*words.players, TABLE))
    parts = [part.text() for part in written.items()]
    if not parts:
        raise BadInput(f"{who}'s step is blank")
    if len(parts) > 1 and fold(who) != TABLE:
        raise BadInput("write each step on its own line, as `- PLAYER: what they do`")
    return read_step(who, ", ".join(parts), words)
