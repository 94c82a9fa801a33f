"""Finding rules by id or by words."""

from rules.catalogue import Rule
from rules.game import GAMES, game_named
from rules.reading.words import unknown

_MOST_MATCHES = 3
_NEARLY_AS_GOOD = 0.75


def find_rules(query: str = "", game: str | None = None) -> list[Rule]:
    """The best matches, best first, or every rule for an empty query."""
    catalogues = [game_named(name).catalogue for name in ([game] if game else GAMES)]
    everything = [rule for catalogue in catalogues for rule in catalogue.rules.values()]
    if not query.strip():
        return everything
    matches = [match for catalogue in catalogues for match in catalogue.search(query)]
    if not matches:
        raise unknown("rule", query, [rule.id for rule in everything])
    matches.sort(key=lambda match: -match[0])
    best = matches[0][0]
    return [rule for score, rule in matches if score >= best * _NEARLY_AS_GOOD][:_MOST_MATCHES]
