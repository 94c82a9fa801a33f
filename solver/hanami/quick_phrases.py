"""Reading the arguments of `park` and `score`."""

import difflib
import re
from collections import Counter

from rules.errors import BadInput
from rules.hanami.board import Direction, Terrain
from rules.hanami.files.read import check_laid_out, read_count
from rules.hanami.model import Placed
from rules.hanami.notation import read_state
from rules.hanami.tiles import Kind, Token, standard_tiles
from rules.hanami.vocabulary import Words, read_token, respell
from rules.reading.players import player_name
from rules.reading.words import quoted, split_commas
from solver.hanami.situations import Beside, lies_on_water

NOBODY = "someone"
_COLON = "put a colon after the player's name"
_ONE_EACH = 'give each in its own quotes, as in "blue rice 3" "blue copy of green cat 2"'
_FIRST_COUNT = re.compile(r"(?i)(?=\s(?:\d|cherry|(?:blossom|lantern|rice)s?(?![a-z])))|$")
_NO_TILE = re.compile(r"(an? |the )?(nothing|no tile|no space|empty( space)?|park|water|edge)")


def read_tokens(typed: str) -> list[Token]:
    parts = [word for part in split_commas(respell(typed)) for word in re.split("[ +]", part)]
    tokens = [read_token(word) for word in parts if word not in ("", "and")]
    if not tokens or len(set(tokens)) < len(tokens):
        raise BadInput(f"a park holds one to three different tokens, unlike {quoted(typed)}")
    return tokens


def read_beside(typed: str) -> Beside:
    """`blue lantern 2`, or `blue copy of green cat 2`."""
    own, *faced = _split_faced(typed)
    placed = _read_tile(own, typed, None)
    if placed.tile.kind is not Kind.COPY:
        if faced:
            raise BadInput(f"in {quoted(typed)}: only a copy tile faces another")
        return placed, None
    if not faced:
        example = f"`{placed.owner} copy of green cat 2`, or `copy of nothing`"
        raise BadInput(f"in {quoted(typed)}: say what the copy faces, as in {example}")
    if _NO_TILE.fullmatch(respell(faced[0])):
        return placed, None
    return placed, _read_tile(faced[0], typed, NOBODY)


def _split_faced(text: str) -> list[str]:
    """A tile, and what it faces. An `of` before any tile is part of a name."""
    for link in re.finditer(r"(?i)\s(?:of|facing)\s", text):
        if any(word in tuple(Kind) for word in respell(text[: link.start()]).split()):
            return [text[: link.start()], *_split_faced(text[link.end() :])[:1]]
    return [text]


def _check_owner(name: str, whole: str) -> None:
    """Refuse a name that has swallowed another tile, or a misspelt part of this one."""
    words = respell(name.replace(",", " , ")).split()[1:]
    if "," in words or any(word in tuple(Kind) for word in words):
        raise BadInput(f"{quoted(whole)} is not one tile; {_ONE_EACH}")
    if words and (near := difflib.get_close_matches(words[-1], ("cherry", "lucky"), cutoff=0.8)):
        raise BadInput(f"in {quoted(whole)}: did you mean `{near[0]}`? If not, {_COLON}")


def _read_tile(text: str, whole: str, unowned: str | None) -> Placed:
    """The name is whatever comes before the tile, so it may hold spaces or be a tile's word."""
    words = re.sub(r"(?i)(?<= )fast (?=\S)", "", text.strip().replace(":", " ")).split()
    errors = []
    for length in range(0 if unowned else 1, min(len(words), 8)):
        name = re.sub(r"['’]s$", "", " ".join(words[:length]))
        try:
            rest = Words(" ".join(words[length:]))
            owner = player_name(name) if name not in ("", "a") or not unowned else unowned
            placed = read_state(rest, Placed(owner, rest.tile(standard_tiles())), standard_tiles())
            rest.finish("as boat", "face down", "over")
        except BadInput as bad:
            first = respell(words[length]).partition(" ")[0]
            errors.append((first not in tuple(Kind), length == 0, bad))
            continue
        if not text.strip().startswith(f"{name}:"):
            _check_owner(name, whole)
        aimed = placed._replace(facing=Direction.N) if placed.tile.kind is Kind.COPY else placed
        check_laid_out(
            aimed, quoted(whole), Terrain.WATER if lies_on_water(placed) else Terrain.LAND
        )
        return placed
    if len(words) < 2 or respell(words[0]) in tuple(Kind):
        raise BadInput(f'{quoted(whole)} needs an owner and a tile, as in "blue rice 3"')
    raise BadInput(f"{quoted(whole)}: {min(errors, key=lambda error: error[:2])[2]}")


def read_collection(typed: str) -> tuple[str, Counter[Token]]:
    """`blue: 3 blossom, 2 rice`."""
    name, colon, rest = typed.replace("：", ":").partition(":")
    if not colon:
        name, rest = _FIRST_COUNT.split(typed.strip(), maxsplit=1)
    counts: Counter[Token] = Counter()
    for part in split_commas(re.sub(r"\band\b", ",", respell(re.sub("[:=]", " ", rest)))):
        leading = part[0].isdigit()
        for item in re.split(r"(?<=[a-z]) (?=\d)" if leading else r"(?<=\d) (?=[a-z])", part):
            if item in ("none", "nothing", "0"):
                continue
            if not colon and not re.search(r"\d", item):
                raise BadInput(f"in {quoted(typed)}: {_COLON}, as in `blue: 3 blossom, 2 rice`")
            token, count = read_count(item)
            if token in counts:
                raise BadInput(f"{quoted(typed)} gives {token} twice")
            counts[token] = count
    return player_name(name), counts
