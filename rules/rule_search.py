"""Ranking rules against a plain question."""

import difflib
import math
import re
from collections.abc import Sequence
from functools import cache

from rules.catalogue import Rule
from rules.reading.words import fold

_FILLER = frozenset(
    "a about all allowed am an and any anyone are as at be but by can could did do does for from "
    "get go goes had happen happens has have he her his how i if in into is it its many may me "
    "mean means much must my need not of on or our rule rules s she should so someone t that the "
    "their them then there they this to use using was we what when where which who whom why will "
    "with work works would you your".split()
)
# Each other way to say a thing, under the word that the rules use.
_SYNONYMS = {
    "win": "won winner victory",
    "tie": "tied tying equal level",
    "tie break": "tiebreak tiebreaker tiebreaks tiebreakers",
    "buy": "bought buyer purchase",
    "sell": "sold seller sale",
    "throw": "threw thrown toss",
    "draw": "drew drawn",
    "place": "put lay",
    "money": "yen cash",
    "end": "finish",
    "start": "begin",
    "rival": "opponent enemy",
    "swap": "exchange switch",
    "recipe": "dish meal",
    "cannot": "cant",
    "torii": "tori",
}
_USUAL_WORD = {other: word for word, others in _SYNONYMS.items() for other in others.split()}
_IN_TEXT, _IN_KEYWORDS, _IN_ID = 1.0, 1.6, 2.0
_IN_BOTH = 0.1


def scores(question: str, rules: Sequence[Rule]) -> list[float]:
    """One for each rule. A word counts for more in an id or a keyword, and the rarer it is."""
    indexes = [_weights(rule) for rule in rules]
    known = sorted({stem for index in indexes for stem in index})
    totals = [0.0] * len(rules)
    asked = _stems(question) or _stems(question, filler=frozenset())
    for stem in sorted({_corrected(stem, known) for stem in asked}):
        holders = sum(stem in index for index in indexes)
        for place, index in enumerate(indexes):
            if stem in index:
                totals[place] += index[stem] * math.log(1 + len(rules) / holders)
    return totals


def _weights(rule: Rule) -> dict[str, float]:
    details = [detail.text for detail in rule.details.values()]
    readings = map(" ".join, rule.option.values.items()) if rule.option else ()
    in_text = _stems(" ".join([rule.text, *details, *readings]))
    weights = dict.fromkeys(_stems(rule.keywords), _IN_KEYWORDS)
    # One word of a longer id says less: `cover` is about covers, but `empty-deck` not about decks.
    weights |= dict.fromkeys(_stems(rule.id), _IN_KEYWORDS if "-" in rule.id else _IN_ID)
    return weights | {s: weights[s] + _IN_BOTH if s in weights else _IN_TEXT for s in in_text}


def _stems(text: str, filler: frozenset[str] = _FILLER) -> set[str]:
    plain = re.sub(r"\bset[ -]up\b", "setup", fold(text).replace("can't", "cannot"))
    plain = re.sub(r"\bwork(?:s|ed)? out\b", "", plain)  # not the `out` of a chip
    words = (word for word in re.findall(r"\w+", plain) if word not in filler)
    usual = (_USUAL_WORD.get(word) or _USUAL_WORD.get(word.rstrip("s"), word) for word in words)
    return {_stem(word) for phrase in usual for word in phrase.split()}


@cache
def _stem(word: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer("english").stemWord(word))


def _corrected(stem: str, known: Sequence[str]) -> str:
    """The known word that a long unknown one is a slip for."""
    if stem in known or not 5 <= len(stem) <= 20:
        return stem
    return next(iter(difflib.get_close_matches(stem, known, n=1, cutoff=0.84)), stem)
