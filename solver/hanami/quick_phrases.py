"""Reading the arguments of `park` and `score`."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rules.errors import BadInput
from rules.hanami.board import Direction, Terrain
from rules.hanami.files.read import check_laid_out, read_count
from rules.hanami.model import Placed
from rules.hanami.tiles import Kind, Token
from rules.hanami.vocabulary import read_token, respell
from rules.reading.words import fold, quoted, split_commas
from solver.hanami.quick_tiles import read_described
from solver.hanami.situations import Beside, lies_on_water
from solver.quick_names import Name, check_names, read_name

NOBODY = "someone"
_COLON = "put a colon after the player's name"
_ONE_EACH = 'give each in its own quotes, as in "blue rice 3" "blue copy of green cat 2"'
_MOST_WORDS_IN_A_NAME = 8
_FIRST_COUNT = re.compile(
    r"(?i)(?=\s(?:\d|cherry|(?:blossom|lantern|rice|sakura|onigiri|none|nothing)s?(?![a-z])))|$"
)
_NO_TILE = re.compile(r"(an? |the )?(nothing|no tile|no space|empty( space)?|park|water|edge)")
_BEFORE_OWNER = re.compile(r"(?:(?:an?|the|(?i:face[ -]?down|taiyaki|special|covered)) )*")
_GAME_WORDS = frozenset(
    {*Kind, "cherry", "lucky", "sakura", "onigiri", "ball", "plane", "airplane", "wild"}
    | {"face", "down", "facedown", "upside", "flipped", "turned", "hidden", "special", "fast"}
    | {"moved", "moving", "covered", "covering", "copied", "copies", "copying", "facing", "drawn"}
    | {"over", "under", "tile", "token", "park", "water", "strength", "point", "tie", "tied"}
    | {"ability", "torii", "sandwich", "takoyaki", "taiyaki", "dango", "akkorokamui", "rainy"}
    | {"tea", "bicycle", "swapped", "removed"}
)


def read_tokens(typed: str) -> list[Token]:
    parts = [word for part in split_commas(respell(typed)) for word in re.split("[ +]", part)]
    tokens = [read_token(word) for word in parts if word not in ("", "and")]
    if not tokens or len(set(tokens)) < len(tokens):
        raise BadInput(f"a park holds one to three different tokens, unlike {quoted(typed)}")
    return tokens


def read_tiles(arguments: Sequence[str]) -> list[Beside]:
    """Each is like `blue lantern 2`, or `blue copy of green cat 2`."""
    read = [_read_beside(typed) for typed in arguments]
    check_names([name for _, names in read for name in names], _GAME_WORDS, "blue rice 2 face down")
    return [beside for beside, _ in read]


def _read_beside(typed: str) -> tuple[Beside, list[Name]]:
    text = re.sub(r"(?i)\bon top of\b", "over", typed.replace("：", ":"))
    text = re.sub(r"(?i)(?:\scopy)?\scop(?:ies|ying)\s(?!of\s)", " copy of ", text)
    own, *faced = _split_faced(text)
    placed, names = _read_tile(own, typed, needs_owner=True)
    if placed.tile.kind is not Kind.COPY:
        if faced:
            raise BadInput(f"in {quoted(typed)}: only a copy tile faces another")
        return (placed, None), names
    if not faced:
        example = f"`{placed.owner} copy of green cat 2`, or `copy of nothing`"
        raise BadInput(f"in {quoted(typed)}: say what the copy faces, as in {example}")
    if _NO_TILE.fullmatch(respell(faced[0])):
        return (placed, None), names
    target, target_names = _read_tile(faced[0], typed, needs_owner=False)
    return (placed, target), names + target_names


def _split_faced(text: str) -> list[str]:
    """A tile, and what it faces. An `of` before any tile is part of a name."""
    for link in re.finditer(r"(?i)\s(?:of|facing)\s", text):
        if any(word in tuple(Kind) for word in respell(text[: link.start()]).split()):
            return [text[: link.start()], *_split_faced(text[link.end() :])[:1]]
    return [text]


def _check_owner(name: Name) -> None:
    """Say more than `check_names` can about the commonest slips."""
    whole = quoted(name.argument)
    words = respell(name.text.replace(",", " , ")).split()[1:]
    if "," in words or any(word in tuple(Kind) for word in words):
        raise BadInput(f"{whole} is not one tile; {_ONE_EACH}")
    if "moved" in words:
        raise BadInput(
            f'in {whole}: say what lies there now: the tile that came, as in "blue rice 3", '
            'or "blue move" for the move tile left in its place'
        )
    near = difflib.get_close_matches("".join(words[-1:]), ("cherry", "lucky"), cutoff=0.8)
    if near and near[0] != words[-1]:
        raise BadInput(f"in {whole}: did you mean `{near[0]}`? If not, {_COLON}")


def _splits(text: str, needs_owner: bool) -> Iterator[tuple[str, bool, str]]:
    """Each name that the text could start with, whether a colon marks it, and the rest."""
    marked, colon, rest = text.partition(":")
    if colon:
        yield marked, True, rest
    words = text.replace(":", " ").split()
    for length in range(int(needs_owner), min(len(words), _MOST_WORDS_IN_A_NAME)):
        # The `A` of `Player A` is no article.
        if length and fold(words[length]) == "a":
            continue
        name = " ".join(words[:length])
        owner = _BEFORE_OWNER.sub("", name, count=1)  # as in `face down blue rice 2`
        yield owner, False, name.removesuffix(owner) + " ".join(words[length:])


def _read_tile(text: str, whole: str, needs_owner: bool) -> tuple[Placed, list[Name]]:
    """The name is the least that must come before the tile, so it may hold spaces."""
    errors = []
    for owner, marked, rest in _splits(text, needs_owner):
        try:
            names = [read_name(owner, marked, whole)] if owner or needs_owner else []
            placed = read_described(rest, names[0].text if names else NOBODY)
        except BadInput as bad:
            first = respell(rest).partition(" ")[0]
            errors.append((first not in (*Kind, "special"), not owner, bad))
            continue
        if names and not marked:
            _check_owner(names[0])
        aimed = placed._replace(facing=Direction.N) if placed.tile.kind is Kind.COPY else placed
        check_laid_out(
            aimed, quoted(whole), Terrain.WATER if lies_on_water(placed) else Terrain.LAND
        )
        return placed, names
    words = respell(text).split()
    if not errors or (needs_owner and words and words[0] in tuple(Kind)):
        raise BadInput(f'{quoted(whole)} needs an owner and a tile, as in "blue rice 3"')
    raise BadInput(f"{quoted(whole)}: {min(errors, key=lambda error: error[:2])[2]}")


def read_collections(arguments: Sequence[str]) -> list[tuple[str, Counter[Token]]]:
    """Each is like `blue: 3 blossom, 2 rice`."""
    read = [_read_collection(typed) for typed in arguments]
    check_names([name for name, _ in read], _GAME_WORDS, "blue: 3 blossom, 2 rice")
    return [(name.text, counts) for name, counts in read]


def _read_collection(typed: str) -> tuple[Name, Counter[Token]]:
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
    return read_name(name, bool(colon), typed), counts
