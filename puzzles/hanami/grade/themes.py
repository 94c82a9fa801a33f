"""A solution's themes. Each counts only if the win is lost without it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from puzzles.hanami.actions import special_of
from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.engine import ending
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.state import State
from rules.hanami.model import Ability, Position
from rules.hanami.steps import spaces_of
from rules.hanami.tiles import TOKENS, Kind
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn, play_turn, turns_of
from solver.hanami.search import solutions
from solver.hanami.search.replay import ability_uses, pile_of, sure_draws, under_way

FILL_TIES, EMPTY_TYPE = ENDINGS = ("fill-ties", "empty-type")
DRAW_PLAN, GIFT = "draw-plan", "gift"

THEMES = {
    "copy": "The copy tile borrows the right strength.",
    "late-copy": "A copy faces a space that is only filled or changed in this same turn.",
    "cover": "The cover tile changes what one of your own tiles counts for, up or down.",
    "move": "The move tile brings a tile to where it is needed, or takes one away.",
    "boats": "A boat adds strength from the water.",
    **{ability.value: card.theme for ability, card in CARDS.items()},
    "two-parks": "Two or more parks must be surrounded at once.",
    FILL_TIES: "The game is ended by filling the tie spaces.",
    EMPTY_TYPE: "The game is ended by clearing the last token of a type.",
    "forced-tie": "A token must be tied: a rival must not have it, and no winning turn takes it.",
    GIFT: "A rival must be handed the very token that ends the game.",
    "tie-break": "The win comes on a tie-break.",
    DRAW_PLAN: "The draw tile comes first, and every tile that it can bring has an answer.",
}

TILE_THEMES = {"copy": Kind.COPY, "cover": Kind.COVER, "move": Kind.MOVE, "boats": Kind.BOAT}


def themes_of(position: Position, solution: Solution, budget: Budget) -> tuple[str, ...]:
    turns = turns_of(position, solution)
    found = turn_themes(turns)
    # The actions of a unique solution are all needed, but a plan may have other completions.
    if solution.is_plan:
        spare = {n for n, kind in TILE_THEMES.items() if _wins_without(position, kind, budget)}
        found = (found - spare) | {DRAW_PLAN}
    return tuple(name for name in THEMES if name in found)


def turn_themes(turns: Sequence[PlayedTurn], sought: Collection[str] = THEMES) -> set[str]:
    """The themes of the tools that any turn uses, and those `sought` that all of them achieve."""
    tests = ((name, shows) for name, shows in _IN_EVERY_TURN.items() if name in sought)
    found = {name for name, shows in tests if all(map(shows, turns))}
    actions = [action for turn in turns for action in turn.actions]
    found.update(filter(None, map(special_of, actions)))
    placed = [action.tile for action in actions if isinstance(action, steps.Place | steps.Dango)]
    return found | {"boats" for tile in placed if tile.kind is Kind.BOAT}


def _wins_without(position: Position, kind: Kind, budget: Budget) -> bool:
    hero = position.to_move
    hand = tuple(tile for tile in position.hands[hero] if tile and tile.kind is not kind)
    return any(solutions(replace(position, hands={**position.hands, hero: hand}), budget))


def _copies_a_new_tile(turn: PlayedTurn) -> bool:
    before = turn.position.tiles
    return any(
        tile.faced and tile.faced != before.get(tile.faced_space or "") and tile.faced.tile.strength
        for contest in turn.contests
        for tile in contest.touching
        if tile.placed.owner == turn.hero and tile.placed != before.get(tile.space)
    )


def undone(turn: PlayedTurn, contests: Sequence[Contest]) -> State:
    """The state after the turn, had these tokens stayed in their parks."""
    state = turn.after.copy()
    for contest in contests:
        state.tokens[contest.park] = (*state.tokens.get(contest.park, ()), contest.token)
        if contest.winner:
            state.collected[contest.winner][contest.token] -= 1
        else:
            state.ties = state.ties[1:]
    state.endings = ending.endings(state)
    return state


def _needs_two_parks(turn: PlayedTurn) -> bool:
    parks = ([c for c in turn.contests if c.park == park] for park in turn.parks)
    return sum(undone(turn, park).winners() != (turn.hero,) for park in parks) >= 2


def forced_ties(turn: PlayedTurn) -> Iterator[tuple[Contest, str]]:
    """Each tied token that the hero takes in no win, and a rival who must not take it either."""
    for contest in turn.contests:
        best = max(contest.totals.values())
        for rival, total in contest.totals.items() if best and not contest.winner else ():
            taken = turn.score_with(rival, contest.token, 1)
            harmful = total == best and taken.winners != (turn.hero,)
            if rival != turn.hero and harmful and turn.hero not in _other_fates(turn, contest):
                yield contest, rival


def _other_fates(turn: PlayedTurn, contest: Contest) -> Iterator[str | None]:
    """Who takes a contest's token in each win that adds nearby actions to the turn.

    Every win contains the turn's actions, so these are all the ways that it can go.
    """
    position = turn.position
    faced = (tile.faced_space for tile in contest.touching)
    relevant = {contest.park, *position.board.neighbours[contest.park], *faced}
    uses = ability_uses(position)
    pending = [(use, *turn.actions) for use in uses if relevant.intersection(spaces_of(use))]
    pending.append(turn.actions)
    seen = set(map(frozenset, pending))
    while pending:
        actions = pending.pop()
        if (longer := play_turn(position, actions, turn.top)) is None:
            continue
        if longer.wins:
            yield from (result.winner for result in longer.contests if result[:2] == contest[:2])
        state = under_way(position, actions, sure_draws(pile_of(position), turn.top))
        for last in state.legal_actions():
            key = frozenset((*actions, last)) if relevant.intersection(spaces_of(last)) else None
            if key and key not in seen:
                seen.add(key)
                pending.append((*actions, last))


def last_gifts(turn: PlayedTurn) -> Iterator[Contest]:
    """The tokens that go to a rival, and without which the game would not end."""
    gifts = (contest for contest in turn.contests if contest.winner not in (None, turn.hero))
    return (gift for gift in gifts if not undone(turn, [gift]).over)


def _must_give(turn: PlayedTurn) -> bool:
    return any({None, turn.hero}.isdisjoint(_other_fates(turn, gift)) for gift in last_gifts(turn))


_IN_EVERY_TURN: dict[str, Callable[[PlayedTurn], bool]] = {
    "late-copy": _copies_a_new_tile,
    "two-parks": _needs_two_parks,
    FILL_TIES: lambda turn: turn.after.endings == (ending.TIES_FULL,),
    EMPTY_TYPE: lambda turn: all(reason in TOKENS for reason in turn.after.endings),
    "forced-tie": lambda turn: any(forced_ties(turn)),
    GIFT: _must_give,
    "tie-break": lambda turn: turn.score.decided_by != "majority",
}

ABILITY_THEMES = {ability.value: ability for ability in Ability}
# The composer takes a later ability only when it is asked to, so that each id keeps its puzzle.
RECIPE_ABILITIES = tuple(Ability)[:9]
