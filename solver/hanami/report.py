"""The "Why it wins" part of `solve`, and the assumptions that the answer rests on.

Each turn is replayed as `adjudicate` would, so a figure is printed only once it is confirmed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.catalogue import Basis
from rules.english import listed
from rules.hanami.catalogue import catalogue
from rules.hanami.engine.scoring import STAGES
from rules.hanami.game import GAME
from rules.hanami.model import Ability, Position
from rules.hanami.steps import Action, Turn
from rules.hanami.tiles import Kind, Tile
from rules.record import Record
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.hanami.answer import Solution
from solver.hanami.narration import Fact, facts
from solver.hanami.played_turn import play_turn
from solver.hanami.search.replay import pile_of
from solver.solving import Crosscheck, Engine, Solved
from solver.wording import basis_lines

_MOST_EXPLAINED = 100  # a replay takes longer than finding a solution
_MOST_IN_SHORT = 3
_RULES_IN_JSON = ("strength", "tie", "end", "stalemate", *STAGES)


class _Win(NamedTuple):
    number: int  # of the solution
    drawn: tuple[Tile, ...]  # the tiles that a plan completes in this way
    facts: list[Fact]


def explained(
    position: Position, solved: Solved[Solution], engine: Engine, budget: Budget
) -> Solved[Solution]:
    """`solved`, with the awards and the result of each solution, and what it all rests on."""
    if not solved.crosscheck.settled:
        return replace(solved, extras={"why": [], "rests_on": []})
    wins: list[_Win] = []
    bases: list[Basis] = []
    why = []
    for number, solution in enumerate(solved.solutions[:_MOST_EXPLAINED], 1):
        turns = _turns(solution)
        replays = [adjudicate(_record(position, *turn), engine, budget) for turn in turns]
        if any(replay.crosscheck is Crosscheck.UNDECIDED for replay in replays):
            break  # the list itself is confirmed, and the text says which wins have no figures
        for (drawn, actions), replay in zip(turns, replays, strict=True):
            turn = play_turn(position, actions, next(iter(drawn), None))
            if replay.doubts or replay.ruling.winners != (position.to_move,) or not turn:
                doubt = f"replaying `{solution}`: {'; '.join(replay.doubts) or 'it does not win'}"
                unsettled = replace(solved, crosscheck=Crosscheck.DISAGREE, doubt=doubt)
                return explained(position, unsettled, engine, budget)
            wins.append(_Win(number, drawn, facts(turn)))
            kept = (event for event in replay.ruling.events if event.rule in _RULES_IN_JSON)
            events = [replace(event, details=()).to_json() for event in kept]
            why.append({"solution": number, "drawn": [*map(str, drawn)], "events": events})
            bases += replay.ruling.rests_on
    if solved.complete:
        bases += _bases_of_every_turn(position)
    rests_on = catalogue().with_box(bases, position.sources)
    lines = (*_why_lines(wins, len(solved.solutions)), *basis_lines(rests_on))
    extras = {"why": why, "rests_on": [basis.to_json() for basis in rests_on]}
    summary = (*_short_lines(wins, len(solved.solutions)), *basis_lines(rests_on))
    return replace(solved, explanation=lines, summary=summary, extras=extras)


def _turns(solution: Solution) -> list[tuple[tuple[Tile, ...], tuple[Action, ...]]]:
    """Each different whole turn of a solution, paired with the drawn tiles that lead to it."""
    tiles: dict[tuple[Action, ...], list[Tile]] = {}
    for tile, rest in sorted((solution.then or {}).items(), key=lambda branch: str(branch[0])):
        tiles.setdefault(rest, []).append(tile)
    return [(tuple(drawn), solution.actions + rest) for rest, drawn in (tiles or {(): []}).items()]


def _record(
    position: Position, drawn: Sequence[Tile], actions: tuple[Action, ...]
) -> Record[Position, Turn]:
    mover = position.to_move
    pile = tuple(sorted(pile_of(position), key=lambda tile: tile not in drawn))
    stacked = replace(position, piles={**position.piles, mover: pile})
    return Record(GAME, stacked, (Turn(mover, actions),))


def _short_lines(wins: Sequence[_Win], count: int) -> Iterator[str]:
    """The awards, the ending and the verdict of the first few wins, without each type's point."""
    shown = [win for win in wins if win.number <= _MOST_IN_SHORT]
    brief = [w._replace(facts=[f for f in w.facts if f.park or not f.token]) for w in shown]
    if shown == wins:
        yield from _why_lines(brief, count)
    else:
        yield from _why_lines(brief, _MOST_IN_SHORT)
        yield "--explain gives the reasons for the other solutions."


def _why_lines(wins: Sequence[_Win], count: int) -> Iterator[str]:
    """A paragraph for each group of wins with the same result, with each award said once."""
    by_result: dict[tuple[str, ...], list[_Win]] = {}
    for win in wins:
        # Among several wins, the three lines for the types' points would crowd out the rest.
        result = (f for f in win.facts if not f.park and (len(wins) == 1 or not f.token))
        by_result.setdefault(tuple(map(str, result)), []).append(win)
    for lines, alike in by_result.items():
        names, several = _names(alike, wins), len({win.number for win in alike}) > 1
        subject = "it" if names == "1" and count == 1 else names
        yield f"Why {subject} {'win' if several else 'wins'}:"
        by_award: dict[Fact, list[_Win]] = {}
        for win in alike:
            for award in (fact for fact in win.facts if fact.park):
                by_award.setdefault(award, []).append(win)
        for award, some in sorted(by_award.items(), key=lambda a: (a[0].park, a[0].token, a[0])):
            yield f"  {award}" if some == alike else f"  In {_names(some, wins)}: {award}"
        yield from (f"  {line}" for line in lines)
    if (done := wins[-1].number if wins else 0) < count:
        yield f"The solutions from {done + 1:,} on were not replayed, so no figures are given."


def _names(some: Sequence[_Win], wins: Sequence[_Win]) -> str:
    """The solutions' numbers, as in `1 to 3, 5 and 6 (drawing cat 2)`."""
    runs: list[list[str]] = []
    for number in dict.fromkeys(win.number for win in some):
        drawn, every = (
            [t for w in of if w.number == number for t in w.drawn] for of in (some, wins)
        )
        if drawn != every:
            runs.append([f"{number} (drawing {listed(drawn, 'or')})"])
        elif runs and runs[-1][-1] == str(number - 1):
            runs[-1].append(str(number))
        else:
            runs.append([str(number)])
    return listed(x for run in runs for x in ([f"{run[0]} to {run[-1]}"] if run[2:] else run))


def _bases_of_every_turn(position: Position) -> Iterator[Basis]:
    """What "there is no other win" rests on: the rules for all that the mover could use."""
    board, mover, basis = position.board, position.to_move, catalogue().basis
    held = {tile.kind for tile in position.hands[mover] if tile}
    held |= {tile.kind for tile in pile_of(position) if Kind.DRAW in held}
    near = {space for park in position.tokens for space in board.neighbours[park]}
    kinds = held | {placed.tile.kind for space, placed in position.tiles.items() if space in near}
    ability = position.abilities.get(mover)
    has_copy = any(p.owner == mover and p.tile.kind is Kind.COPY for p in position.tiles.values())
    relied = {
        ("area", "map"): board.layout.name,
        ("strength", "wild"): position.sources.get("tile_set")
        or kinds & {Kind.CAT, Kind.BOAT, Kind.DRAW},
        ("deal", "tiles"): Kind.DRAW in held and mover not in position.piles,
        ("same-turn-target", "target"): len(held) > 1 and held & {Kind.MOVE, Kind.COVER},
        ("move", "copy"): Kind.MOVE in held and has_copy,
        ("torii", "tie-spaces"): ability is Ability.TORII and position.ties,
    }
    yield from (basis(*detail) for detail, applies in relied.items() if applies)
    if ability and ability is not Ability.TORII:
        yield from (basis(ability, "card"), basis(ability, "fine-print"))
