"""The words of `park` and `score`, and reading tokens."""

import re
from collections import Counter

from rules import limits
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.hanami.model import Ability
from rules.hanami.tiles import TOKENS, Kind, Token
from rules.hanami.vocabulary import FACING, read_token, respell
from rules.reading.words import fold, whole_number
from solver.oneline.words import Grammar, Statement, scan

TOKEN = "|".join(Token)
ABILITY = "|".join(sorted(set(Ability) - {Ability.TAIYAKI, Ability.DANGO}))
STATES = ("face-down", "taiyaki", "afloat", "dango", "covered", "special")

_PIECES = (*map(str, Kind), *map(str, Ability), "face-down")
_WORDS = (*_PIECES, "cherry", "lucky", "paper", "facing", "covered", "sakura", "onigiri")


def _piece(typed: str) -> str | None:
    plain = respell(re.sub("^cherr(?:y|ies)$", "blossom", typed))
    return plain if plain in _PIECES else None


PARK = Grammar(
    "blue rice 3",
    {
        "copy facing": r"copy(?: tile)? (?:of|on|at|to|as|=)(?: \()?|copy ?(?:->|\()"
        "|copies|copying|copied",
        "facing": f"{FACING}(?: off)?",
        "for": "for|->",
        "nothing": "nothing|none|no (?:tiles?|space)|empty(?: space| land| water)?"
        "|park|water|edge|board",
        "face-down": "(?:turned |flipped )?upside[ -]down|flipped(?: over)?|turned over",
        "flips": "flips(?: over)?|turns(?: over| down)?|turned",
        "afloat": "(?:on|in) (?:the )?water",
        "taiyaki": "as (?:an? )?boat",
        "covered": "covered|(?:under|covered by|covered with) (?:an? |the )?cover",
        "cover over": "(?:cover(?: tile)? )?(?:covers|covering)|cover(?: tile)? (?:on top of|on)",
        "over": "over|on top of",
        "special": "special(?: action)?",
        "akkorokamui": "octopus",
        "bicycle": "bikes?|bicycles|bicycled",
        "moved": "move[sd]|slid|slides?|swap(?:s|ped|ping)?",
        "in": "in|here|(?:into|next to|beside) the park|arrives",
        "out": "out|away|gone|removed|(?:out of|away from) the park",
        "with": "with",
        "two": "two",
        "": "face[ -]?up|on land|fast|wild|tiles?|tokens?|strength|pips?|worth|ability|card|via"
        r"|(?:in|at) the park|(?:at|on) [a-z]{1,2}\d+",
    },
    _piece,
    _WORDS,
    adjectives=STATES,
    link=rf"(?:copy|facing|over|flips|@:? face-down|(?:{ABILITY})(?:.* (?:with|for|moved))?)"
    rf"(?: (?:{'|'.join(STATES)}))*",
)
SCORE = Grammar(
    "blue: 3 blossom, 2 rice",
    {
        ", ".join(rf"\1 {token} " for token in Token).strip(): r"(\d+) (?:of )?each",
        **{rf"\1 {token}": rf"(\d+){token[0]}" for token in Token},
        "": "(?:celebration )?tokens?|won|ends with|finished with",
    },
    _piece,
    _WORDS,
)


def read_tokens(typed: str) -> list[Token]:
    if re.fullmatch("all(?: three| 3)?|one of each", fold(typed)):
        return list(TOKENS)
    words = [word for word in scan(typed, SCORE) if word.plain != "1"]
    plain = " ".join(word.typed if word.plain is None else word.plain for word in words)
    tokens = [read_token(word) for word in plain.split() if word[0].isalpha()]
    if not tokens or len(set(tokens)) < len(tokens) or re.search(r"\d", plain):
        raise BadInput(f"a park holds one to three different tokens, unlike {quoted(typed)}")
    return tokens


def read_collection(statement: Statement) -> dict[str, int]:
    """A player's count of each token, from `3 blossom, 2 rice` or `3 0 2`."""
    if not statement.name:
        raise BadInput("it names no player")
    text, words = statement.text, statement.text.replace(",", " ").split()
    if all(map(str.isdigit, words)) and words not in ([], ["0"]):
        if len(words) != len(TOKENS):
            raise BadInput(f"give three counts, for {listed(TOKENS)}, or name each type")
        statement.notes.append(f"Three bare counts are read as {listed(TOKENS)}, in that order.")
        text = ",".join(f"{count} {token}" for count, token in zip(words, TOKENS, strict=True))
    elif not statement.marked:
        counts_given = re.findall(r"\d+", text) + re.findall(" an? ", statement.typed)
        if len(counts_given) < len(re.findall(TOKEN, text)):
            raise BadInput("give each type a count, or put a colon after the player's name")
    counts: Counter[str] = Counter()
    for token, count in statement.counts(text, TOKEN, before=False):
        if token in counts and re.search(r"\d", text):
            raise BadInput(f"it gives {token} twice")
        counts[token] += whole_number(str(count), 0, limits.TOKENS)
    return dict(counts)
