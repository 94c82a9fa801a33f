"""Finding rules by id or by words."""

import re
from difflib import get_close_matches

from rules.catalogue import Rule
from rules.english import quoted
from rules.errors import BadInput
from rules.game import GAMES, game_named
from rules.reading.words import fold
from rules.rule_search import scores

_MOST_MATCHES = 4
_NEARLY_AS_GOOD = 0.75


def find_rules(query: str = "", game: str | None = None) -> list[Rule]:
    """The best matches, best first, or every rule for an empty query. No match is `BadInput`."""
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
        subject = f"no rule of {game}" if game else "no rule"
        raise BadInput(f"{subject} mentions {quoted(query)}; {_advice(query, game, rules)}")
    good = [rule for score, rule in ranked if score >= best * _NEARLY_AS_GOOD]
    # Each game's best comes first, so that one game's many matches cannot hide the other's one.
    leaders = [next(r for r in good if r.game == g) for g in dict.fromkeys(r.game for r in good)]
    return [*leaders, *(rule for rule in good if rule not in leaders)][:_MOST_MATCHES]


def _advice(query: str, game: str | None, rules: list[Rule]) -> str:
    if near := get_close_matches(fold(query[:100]), [rule.id for rule in rules], 1, cutoff=0.75):
        return f"did you mean `{near[0]}`?"
    for other in GAMES:
        if other != game and any(scores(query, list(game_named(other).catalogue.rules.values()))):
            return f"a rule of {other} does"
    return f"`gyoji rules{f' {game}' if game else ''}` lists them all"
