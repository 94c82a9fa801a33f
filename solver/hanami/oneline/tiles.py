"""Reading the arguments of `park`: the tiles beside it, and the abilities used on them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules import limits
from rules.english import listed, quoted
from rules.errors import BadInput
from rules.hanami.abilities import CARDS
from rules.hanami.board import Direction, Terrain
from rules.hanami.box import HanamiBox
from rules.hanami.engine.abilities import can_turn_down, suits_dango
from rules.hanami.files.read import check_laid_out
from rules.hanami.model import Ability, Placed
from rules.hanami.tiles import NUMBERED, SPECIAL, Kind, Token
from rules.hanami.vocabulary import read_tile
from rules.reading.words import fold, whole_number
from solver.hanami.oneline.phrases import ABILITY, STATES, TOKEN
from solver.hanami.situations import Beside, lies_on_water
from solver.oneline.words import Statement

NOBODY = "someone"

_KIND = "|".join(Kind)
_STATE = "|".join((*STATES, ABILITY, "flips", "moved", "in", "out", r"@\d+"))
_TILE = re.compile(
    rf"(?P<before>(?:(?:{_STATE}) (?:, )*)*)(?:(?P<many>\d+) x )?"
    rf"(?:(?P<first>\d+) )?(?P<kind>{_KIND}) (?(first)|(?:(?P<last>\d+) )?)"
    rf"(?:(?:, )*x (?P<times>\d+) )?"
    # A word between two commas, or before the end, is said of the tile before it.
    rf"(?P<after>(?:(?:{_STATE}) )*(?:(?:, )+(?:(?:{_STATE}) )+(?=,|$))*)(?P<comma>(?:, )*)"
)
_RESPELLINGS = (
    (r"(?:copy (?:, )?)?copy facing (?:facing )?|copy (?=@|nothing)", "copy facing "),
    (r"copy (?:(?:, )+facing|for) ", "copy facing "),
    (rf"copy face-down (?=@|{_KIND})", "face-down copy facing "),
    ("cover over nothing", "cover afloat"),
    (r"cover (?:, )?cover over", "cover over"),
    (r"(?<=facing )(?:in|afloat) (?=nothing|$)|(?<=nothing )nothing |\b(?:with|for) ", ""),
    (rf"\btwo (?=(?:\S+ )?(?:{_KIND}) \d+ (?!{_KIND}))", "2 x "),
    (r"\btwo\b", "2"),
    *[(rf"(?<!\d )\b({_KIND}) (\d+) , (?=\d+ (?:,|$))", r"\1 \2 , \1 ")] * 2,  # `cat 2 and 3`
    (r"^(?:, )+", ""),
)
_IN_BRACKETS = rf"(?i)(?:\d|move|cover|draw) ?\((?!as )[^)]*(?:{_KIND}|\d)"
_PLURAL = r"(?i)\b(?:[2-6]|two|three|four) [a-z ]*(?:cat|boat|lantern|blossom|ball)s\b(?! \d)"
_SWAPS = (Ability.TORII, Ability.FRUIT_SANDWICH, Ability.TAKOYAKI)
_FLIPS = {
    Ability.RAINY_DAY: "a blossom, lantern or rice of strength {limit} or less",
    Ability.AKKOROKAMUI: "a boat",
}
_TARGETS = {"rainy-day": "on green rice 2", "akkorokamui": "on green boat 3", "taiyaki": "rice 3"}
_MOVES = {Ability.GREEN_TEA, Ability.BICYCLE, "moved"}
_CAME_OR_LEFT = (
    "a tile could have come to this park or left it; say what lies there now, "
    "or put `in` or `out` after each"
)


class TypedTile(NamedTuple):
    """A tile, and the words that were said before it and after it."""

    placed: Placed
    faced: Placed | None
    before: frozenset[str]
    after: frozenset[str]


def read_statement(statement: Statement, box: HanamiBox) -> list[TypedTile]:
    """The tiles that a statement names. A token swap, or an ability alone, stays in its `text`."""
    part = rf"moved|for|with|in|out|,|(?<!\d )(?:{TOKEN})(?! \d)"
    alone = statement.take(
        rf"(?:(?:{part}) )*(?:{'|'.join(_SWAPS)})(?: (?:{part}))*",
        rf"^(?:(?:{ABILITY}|taiyaki|dango|nothing|,) ?)+(?= $)",
    )
    if re.fullmatch(rf"moved (?:{TOKEN}) (?:for|with) (?:{TOKEN}) ", statement.text):
        raise BadInput("that could be the torii or the takoyaki; name the ability")
    for pattern, replacement in _RESPELLINGS:
        statement.rewrite(pattern, replacement)
    found: list[TypedTile] = []
    while statement.text or not (found or alone):
        found += _read_tile(statement, box, statement.name)
    statement.text = alone[0] if alone else ""
    if not all(tile.placed.owner for tile in found):
        raise BadInput("it needs an owner and a tile")
    if found[1:] and re.search(_IN_BRACKETS, statement.typed):
        raise BadInput("the brackets could hold a remark or another tile; give only what is there")
    if plural := re.search(_PLURAL, statement.typed):
        statement.warnings.append(
            f"{quoted(plural[0])} is read as one tile of that strength; "
            "for that many tiles, give each its strength"
        )
    return found


def _read_tile(
    statement: Statement, box: HanamiBox, owner: str, inner: bool = False
) -> Iterator[TypedTile]:
    """The next tile of the statement, twice for `x2`. `inner` is for a faced or covered tile."""
    if not (found := _TILE.match(statement.text)):
        if inner:
            raise BadInput("name the tile that the copy faces, or that the cover is over")
        if re.search(_KIND, statement.typed.lower()) and statement.name:
            statement.finish()
        raise BadInput("it needs an owner and a tile")
    statement.text = statement.text[found.end() :]
    kind, strength = Kind(found["kind"]), found["first"] or found["last"] or ""
    if kind in NUMBERED and not strength:
        raise BadInput(f"the {kind} needs a strength")
    tile = read_tile(f"{kind} {strength}", box.tile_set)
    before, after = (frozenset(found[side].split()) for side in ("before", "after"))
    states = before | after
    owner = next((statement.mentioned[int(word[1:])] for word in before if word[0] == "@"), owner)
    if "special" in states and kind not in SPECIAL:
        raise BadInput(f"the special tiles are draw, cover and copy, not {tile}")
    if "dango" in states and not suits_dango(tile, box.ability_limits):
        suits = CARDS[Ability.DANGO].with_limit(
            "a tile of strength {strengths}", box.ability_limits
        )
        statement.warnings.append(f"dango places {suits}, unlike `{tile}`")
    as_boat = "taiyaki" in states or ("afloat" in states and kind is not Kind.BOAT)
    down = bool(states & {"face-down", "flips", *_FLIPS})
    placed, faced = Placed(owner, tile, as_boat=as_boat, face_down=down), None
    if "covered" in states:
        placed = Placed(owner, read_tile(Kind.COVER, box.tile_set), under=tile)
    if len(states & {"in", "out"}) != 1 and (
        before & _MOVES or "moved" in after or "out" in states
    ):
        raise BadInput(_CAME_OR_LEFT)
    link, _, rest = statement.text.partition(" ")
    if link == "over":
        statement.text = rest
        under = next(_read_tile(statement, box, owner, inner=True)).placed
        if fold(under.owner) != fold(owner):
            raise BadInput(f"a cover goes on its owner's tile, not on one of {quoted(under.owner)}")
        placed = placed._replace(under=under.tile)
    elif link == "facing":
        if kind is not Kind.COPY:
            raise BadInput("only a copy tile faces another")
        statement.text = re.sub("^nothing (?:, )*", "", rest)
        if statement.text == rest:
            faced = next(_read_tile(statement, box, NOBODY, inner=True)).placed
    elif placed.tile.kind is Kind.COPY and not (inner or down):
        raise BadInput("say what the copy faces, as in `copy of green cat 2` or `copy of nothing`")
    elif statement.text and not found["comma"] and not states & {"in", "out"}:
        _check_boundary(found, statement.text)
    aimed = placed._replace(facing=Direction.N) if placed.tile.kind is Kind.COPY else placed
    check_laid_out(aimed, "the tile", Terrain.WATER if lies_on_water(placed) else Terrain.LAND)
    times = whole_number(found["many"] or found["times"] or "1", 1, limits.HAND_TILES)
    yield from [TypedTile(placed, faced, before, after)] * times


def _check_boundary(tile: re.Match[str], rest: str) -> None:
    """Raise `BadInput` if, with no comma after `tile`, the `rest` could be part of it."""
    kind, (word, *_) = tile["kind"], rest.split()
    if tile["first"] and re.match(rf"\d+ (?!{_KIND}|x)", rest):
        one, other = f"{kind} {word} x{tile['first']}", f"{kind} {tile['first']} x{word}"
        raise BadInput(
            f"either number could be the strength; write `{one}` or `{other}`"
            if one != other
            else f"for that many such tiles, write `{one}`"
        )
    if not _TILE.match(rest):
        return
    if _MOVES & set(tile["after"].split()):
        raise BadInput(_CAME_OR_LEFT)
    if tile["after"]:
        raise BadInput(f"`{tile['after'].split()[0]}` could be said of either tile; add a comma")
    if Kind(kind) not in NUMBERED:
        one = {"cover": "`cover over …`"}.get(kind, "the tile that lies there now")
        raise BadInput(f"that could be one tile or two; give {one}, or put a comma between two")


def laid_out(
    statements: Sequence[tuple[Statement, list[TypedTile]]], strengths: Mapping[Ability, int]
) -> list[Beside]:
    """What touches the park, once each ability has had its effect on the other tiles."""
    typed = [(statement, tile) for statement, tiles in statements for tile in tiles]
    acting = {"flips", "in", "out", *_FLIPS, *_MOVES}

    def acts(statement: Statement, tile: TypedTile) -> bool:
        anothers = fold(tile.placed.owner) != fold(statement.name)
        return anothers or bool((tile.before | tile.after) & acting)

    around = {at: pair[1][:2] for at, pair in enumerate(typed) if not acts(*pair)}
    for at, (statement, (placed, faced, before, after)) in enumerate(typed):
        if at in around:
            continue
        alike = [p for pair in around.values() for p in pair if p and p.tile == placed.tile]
        same = [p for p in alike if fold(p.owner) == fold(placed.owner)]
        named = any(word[0] == "@" for word in before)
        rivals = [p.owner for p in alike if p not in same and placed.face_down]
        if NOBODY in rivals or (rivals and before & acting and not named):
            whose = listed(dict.fromkeys([placed.owner, *rivals]), "or")
            raise statement.error(
                f"the {placed.tile} could belong to {whose}; name the owner wherever it is given"
            )
        here = next((key for key, pair in around.items() if pair[0] in same), at)
        for ability in (ability for ability in _FLIPS if ability in before | after):
            lying = around[here][0] if here in around else placed
            if not can_turn_down(ability, lying._replace(face_down=False), strengths):
                takes = CARDS[ability].with_limit(_FLIPS[ability], strengths)
                raise BadInput(f"{ability} turns over {takes}, and not `{placed.tile}`")
        if "out" in before | after:
            around.pop(here, None)
            if any(target in same for _, target in around.values()):
                raise statement.error("say what the copy faces now")
            statement.notes.append(
                f"The {placed.tile} of {placed.owner} has left, and does not count. "
                "The park is resolved only if that space is filled again."
            )
            continue
        if placed.face_down:
            turned = {p: p._replace(face_down=True) for p in same}
            around = {
                key: (turned.get(p, p), t and turned.get(t, t)) for key, (p, t) in around.items()
            }
        elif here != at:
            statement.notes.append(
                f"The {placed.tile} of {placed.owner} is given twice, and counts once."
            )
        around.setdefault(here, (placed, faced))
    return [around[at] for at in sorted(around)]


def after_ability(
    tokens: list[Token], statement: Statement, around: Sequence[Beside]
) -> list[Token]:
    """The park's tokens after a statement that names no tile."""
    ability = next((word for word in statement.text.split() if word in tuple(Ability)), "")
    if ability == Ability.TAKOYAKI:
        statement.notes.append(
            "Takoyaki swaps tokens that have left the parks, so it changes none here."
        )
    shown = any(p.face_down if ability in _FLIPS else p.as_boat for p, _ in around)
    if ability in ("", "takoyaki", "dango") or (ability in (*_FLIPS, "taiyaki") and shown):
        return tokens
    types = re.findall(TOKEN, statement.text)
    if ability not in _SWAPS or len(types) != 2:
        what = "rice for lantern" if ability in _SWAPS else _TARGETS.get(ability, "blue rice 2 in")
        raise statement.error(
            f"say what {ability} did, as in `{ability} {what}`, "
            "or leave it out and give the park as it is now"
        )
    directed = re.search(
        rf"({TOKEN}) (?:for|out) |(?:moved|torii|sandwich) out ({TOKEN})", statement.text
    )
    out = Token(next(filter(None, directed.groups())) if directed else types[0])
    into = Token(types[types[0] == out])
    if into == out or not {out, into} & set(tokens):
        statement.notes.append(f"That swap changes nothing in a park with {listed(tokens)}.")
        return tokens
    if {out, into} <= set(tokens):
        raise statement.error("the park has both, and no swap may leave it with two of a type")
    if not directed or out not in tokens:
        here, other = (out, into) if out in tokens else (into, out)
        raise statement.error(
            f"--tokens could be the park before the swap or after it. If the {here} "
            f"leaves, write `{ability} {here} for {other}`; if it has just come, leave the swap out"
        )
    statement.notes.append(f"After the {ability}, the park has {into} in place of {out}.")
    return [into if token == out else token for token in tokens]
