"""A solution's themes. Each counts only if the win is lost without it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from puzzles.hanami.explain.played_turn import Line, lines_of, played, spaces_of, trick_of
from rules.hanami import steps
from rules.hanami.engine import choices, ending
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Position
from rules.hanami.tiles import TOKENS, Kind
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.search import solutions
from solver.hanami.search.replay import pile_of, sure_draws, under_way

FILL_TIES, EMPTY_TYPE = ENDINGS = ("fill-ties", "empty-type")
DRAW_PLAN, GIFT = "draw-plan", "gift"

THEMES = {
    "copy": "The copy tile borrows the right strength.",
    "late-copy": "A copy faces a space that is only filled or changed in this same turn.",
    "cover": "The cover tile strengthens a space that is already taken.",
    "move": "The move tile brings a tile to where it is needed, or takes one away.",
    "boats": "A boat adds strength from the water.",
    "torii": "The torii swaps two tokens.",
    "fruit-sandwich": "The fruit sandwich swaps two tokens.",
    "takoyaki": "Takoyaki trades a token with the tie spaces.",
    "taiyaki": "Taiyaki sends a land tile to sea.",
    "dango": "Dango makes room for a second tile that is not fast.",
    "akkorokamui": "Akkorokamui sinks a boat.",
    "rainy-day": "Rainy day washes out a weak tile.",
    "green-tea": "Green tea makes two tiles change places.",
    "bicycle": "The bicycle slides a tile.",
    "two-parks": "Two or more parks must be resolved at once.",
    FILL_TIES: "The game is ended by filling the tie spaces.",
    EMPTY_TYPE: "The game is ended by clearing the last token of a type.",
    "forced-tie": "A token must be tied, as neither you nor a rival can be left to take it.",
    GIFT: "A rival must be handed the very token that ends the game.",
    "tie-break": "The win comes on a tie-break.",
    DRAW_PLAN: "The draw tile comes first, and every tile that it can bring has an answer.",
}

TILE_THEMES = {"copy": Kind.COPY, "cover": Kind.COVER, "move": Kind.MOVE, "boats": Kind.BOAT}


def themes_of(position: Position, solution: Solution, budget: Budget) -> tuple[str, ...]:
    lines = lines_of(position, solution)
    found = line_themes(lines)
    # The actions of a unique solution are all needed, but a plan may have other completions.
    if solution.is_plan:
        spare = {n for n, kind in TILE_THEMES.items() if _wins_without(position, kind, budget)}
        found = (found - spare) | {DRAW_PLAN}
    return tuple(name for name in THEMES if name in found)


def line_themes(lines: Sequence[Line]) -> set[str]:
    """The tools that any of the lines uses, and what all of them achieve."""
    found = {name for name, shows in _IN_EVERY_LINE.items() if all(map(shows, lines))}
    actions = [action for line in lines for action in line.actions]
    found.update(filter(None, map(trick_of, actions)))
    placed = [action.tile for action in actions if isinstance(action, steps.Place | steps.Dango)]
    return found | {"boats" for tile in placed if tile.kind is Kind.BOAT}


def _wins_without(position: Position, kind: Kind, budget: Budget) -> bool:
    hero = position.to_move
    hand = tuple(tile for tile in position.hands[hero] if tile and tile.kind is not kind)
    return any(solutions(replace(position, hands={**position.hands, hero: hand}), budget))


def _copies_a_new_tile(line: Line) -> bool:
    before = line.position.tiles
    return any(
        tile.faced and tile.faced != before.get(tile.faced_space or "") and tile.faced.tile.strength
        for contest in line.contests
        for tile in contest.touching
        if tile.placed.owner == line.hero and tile.placed != before.get(tile.space)
    )


def _undone(line: Line, contests: Sequence[Contest]) -> State:
    """The state after the turn, had these tokens stayed in their parks."""
    state = line.after.copy()
    for contest in contests:
        state.tokens[contest.park] = (*state.tokens.get(contest.park, ()), contest.token)
        if contest.winner:
            state.collected[contest.winner][contest.token] -= 1
        else:
            state.ties = state.ties[1:]
    state.endings = ending.endings(state)
    return state


def _needs_two_parks(line: Line) -> bool:
    parks = ([c for c in line.contests if c.park == park] for park in line.parks)
    return sum(_undone(line, park).winners() != (line.hero,) for park in parks) >= 2


def forced_ties(line: Line) -> Iterator[tuple[Contest, str]]:
    """Each tied token that no win can take, and a rival who would spoil the win with it."""
    for contest in line.contests:
        best = max(contest.totals.values())
        for rival, total in contest.totals.items() if best and not contest.winner else ():
            taken = line.score_with(rival, contest.token, 1)
            harmful = total == best and taken.winners != (line.hero,)
            if rival != line.hero and harmful and line.hero not in _other_fates(line, contest):
                yield contest, rival


def _other_fates(line: Line, contest: Contest) -> Iterator[str | None]:
    """Who gets a token in the wins that add actions near it. Any win holds the line's actions."""
    position = line.position
    faced = (tile.faced_space for tile in contest.touching)
    sight = {contest.park, *position.board.neighbours[contest.park], *faced}
    uses = choices.Choices()
    choices.add_ability_uses(uses, State(position))
    turns = [(use, *line.actions) for use in uses if sight.intersection(spaces_of(use))]
    turns.append(line.actions)
    seen = set(map(frozenset, turns))
    while turns:
        turn = turns.pop()
        if (longer := played(position, turn, line.top)) is None:
            continue
        if longer.wins:
            yield from (result.winner for result in longer.contests if result[:2] == contest[:2])
        state = under_way(position, turn, sure_draws(pile_of(position), line.top))
        for last in state.legal_actions():
            if (
                sight.intersection(spaces_of(last))
                and (key := frozenset((*turn, last))) not in seen
            ):
                seen.add(key)
                turns.append((*turn, last))


def last_gifts(line: Line) -> Iterator[Contest]:
    """The tokens that go to a rival, and without which the game would not end."""
    gifts = (contest for contest in line.contests if contest.winner not in (None, line.hero))
    return (gift for gift in gifts if not _undone(line, [gift]).over)


def _must_give(line: Line) -> bool:
    return any({None, line.hero}.isdisjoint(_other_fates(line, gift)) for gift in last_gifts(line))


_IN_EVERY_LINE: dict[str, Callable[[Line], bool]] = {
    "late-copy": _copies_a_new_tile,
    "two-parks": _needs_two_parks,
    FILL_TIES: lambda line: line.after.endings == (ending.TIES_FULL,),
    EMPTY_TYPE: lambda line: all(reason in TOKENS for reason in line.after.endings),
    "forced-tie": lambda line: any(forced_ties(line)),
    GIFT: _must_give,
    "tie-break": lambda line: line.score.decided_by != "majority",
}

ABILITY_THEMES = {ability.value: ability for ability in Ability}
