"""Finding rules by id or by words."""

import re

from rules.catalogue import Rule
from rules.game import GAMES, game_named
from rules.reading.words import fold, unknown
from rules.rule_search import scores

_MOST_MATCHES = 4
_NEARLY_AS_GOOD = 0.75


def find_rules(query: str = "", game: str | None = None) -> list[Rule]:
    """The best matches, best first, or every rule for an empty query."""
    catalogues = [game_named(name).catalogue for name in ([game] if game else GAMES)]
    everything = [rule for catalogue in catalogues for rule in catalogue.rules.values()]
    if not query.strip():
        return everything
    if named := [rule for catalogue in catalogues if (rule := catalogue.named(query))]:
        return named
    asked_of = [name for name in GAMES if name in re.findall(r"\w+", fold(query))]
    rules = [rule for rule in everything if rule.game in asked_of] or everything
    ranked = sorted(zip(scores(query, rules), rules, strict=True), key=lambda match: -match[0])
    best = ranked[0][0]
    if not best:
        raise unknown("rule", query, [rule.id for rule in everything])
    good = [rule for score, rule in ranked if score >= best * _NEARLY_AS_GOOD]
    # Each game's best comes first, so that one game's many matches cannot hide the other's one.
    leaders = [next(r for r in good if r.game == g) for g in dict.fromkeys(r.game for r in good)]
    return [*leaders, *(rule for rule in good if rule not in leaders)][:_MOST_MATCHES]
