"""What a win rests on, as data. Each cause is found by taking it away and seeing the win go."""

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from puzzles.hanami import variants
from puzzles.hanami.grade.themes import undone
from rules.hanami import steps
from rules.hanami.board import Space
from rules.hanami.engine import contest
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.scoring import Score, score
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Action, spaces_of
from rules.hanami.tiles import NUMBERED, TOKENS, Tile, Token
from solver.hanami.played_turn import PlayedTurn, play_turn
from solver.hanami.search.replay import pile_of, sure_draws, under_way


class Role(Enum):
    """Why a token has to go where it goes."""

    POINT = auto()  # it gives the hero a point
    BLOCK = auto()  # it costs a rival a point
    TIE_BREAK = auto()  # it counts in a tie-break
    DENIAL = auto()  # a rival must not have it
    ENDING = auto()  # the game would go on if it stayed in its park


class Cause(NamedTuple):
    """An award without which the hero does not win."""

    award: Contest
    role: Role
    rival: str | None = None  # who is blocked or denied


def score_before(position: Position) -> Score:
    return score(State(position).collected)


def score_if(turn: PlayedTurn, award: Contest, taker: str | None) -> Score:
    """The final score, had this token gone to `taker`, or to nobody."""
    return score_if_all(turn, [award], taker)


def score_if_all(turn: PlayedTurn, awards: Iterable[Contest], taker: str | None) -> Score:
    collected = {player: dict(held) for player, held in turn.after.collected.items()}
    for award in awards:
        for player, change in ((award.winner, -1), (taker, 1)):
            if player:
                collected[player][award.token] += change
    return score(collected)


def causes_of(turn: PlayedTurn) -> list[Cause]:
    """The awards that a winning turn needs. Those that bear on the score come first."""
    causes = filter(None, (_cause(turn, award) for award in turn.contests))
    return sorted(causes, key=lambda cause: cause.role.value)


def joint_causes(turn: PlayedTurn) -> list[Cause]:
    """The hero's other tokens, if any one of them could be spared, but not all."""
    needed = [cause.award for cause in causes_of(turn)]
    others = [it for it in turn.contests if it.winner == turn.hero and it not in needed]
    is_lost = score_if_all(turn, others, None).winners != (turn.hero,)
    return [Cause(award, Role.TIE_BREAK) for award in others if is_lost]


def _cause(turn: PlayedTurn, award: Contest) -> Cause | None:
    hero, token = turn.hero, award.token
    unclaimed = score_if(turn, award, None)
    if award.winner and unclaimed.winners != (hero,):
        leader, otherwise = turn.score.majorities[token], unclaimed.majorities[token]
        if leader == otherwise:
            return Cause(award, Role.TIE_BREAK)
        return Cause(award, Role.POINT) if leader == hero else Cause(award, Role.BLOCK, otherwise)
    others = [player for player in award.totals if player not in (hero, award.winner)]
    rival = max(others, key=award.totals.__getitem__, default=None)
    # A rival who is behind there even before the turn is no threat.
    before = standing(turn.position, award).totals
    ahead = max(before[hero], before[award.winner or hero])
    threat = rival and before[rival] and before[rival] >= ahead
    if threat and score_if(turn, award, rival).winners != (hero,):
        return Cause(award, Role.DENIAL, rival)
    return Cause(award, Role.ENDING) if ends_the_game(turn, award) else None


def ends_the_game(turn: PlayedTurn, award: Contest) -> bool:
    return not undone(turn, [award]).over


def type_cleared(turn: PlayedTurn) -> Token | None:
    """The type whose running out ends the game. Of several, the one that is fought over."""
    gone = [token for token in TOKENS if token in turn.after.endings]
    wanted = [cause.award.token for cause in causes_of(turn)] if turn.wins else []
    return next((token for token in (*wanted, *gone) if token in gone), None)


def parks_needed(turn: PlayedTurn) -> set[Space]:
    """The parks that have to be surrounded, without those that only happen to be."""
    cleared = type_cleared(turn)
    ending = (c for c in turn.contests if (c.token == cleared if cleared else not c.winner))
    return {award.park for award in (*ending, *(cause.award for cause in causes_of(turn)))}


def lies_there(turn: PlayedTurn, award: Contest) -> bool:
    """Whether the puzzle shows this token at this park, rather than a swap bringing it."""
    return award.token in turn.position.tokens.get(award.park, ())


def standing(position: Position, award: Contest) -> Contest:
    """The contest for the same token at the same park, before the turn."""
    around = contest.touching(position.board, position.tiles, award.park)
    return contest.contest(award.park, award.token, around, position.players)


def without(turn: PlayedTurn, action: Action, award: Contest) -> Contest | None:
    """A contest as it would stand without one action. None if the token would not lie there."""
    position = turn.position
    rest = [other for other in turn.actions if other is not action]
    # If a later action takes this one's tile, both go.
    alone = [other for other in rest if not set(spaces_of(other)) & set(spaces_of(action))]
    for actions in (rest, alone, []):
        with suppress(IllegalAction):
            state = under_way(position, actions, sure_draws(pile_of(position), turn.top))
            break
    if award.token not in state.tokens.get(award.park, ()):
        return None
    around = contest.touching(position.board, state.tiles, award.park)
    return contest.contest(award.park, award.token, around, position.players)


def escaped(turn: PlayedTurn, action: Action) -> Contest | None:
    """An award to a rival that is made without this action, of a token that it takes elsewhere."""
    part = play_turn(turn.position, [it for it in turn.actions if it is not action], turn.top)
    made = {award[:2] for award in turn.contests}
    lost = (it for it in (part.contests if part else ()) if it.winner not in (None, turn.hero))
    return next((award for award in lost if award[:2] not in made), None)


def decided_by(turn: PlayedTurn, action: Action, causes: list[Cause]) -> list[Cause]:
    """The causes whose token would go another way without this action."""
    others = ((cause, without(turn, action, cause.award)) for cause in causes)
    return [cause for cause, other in others if not other or other.winner != cause.award.winner]


class HeldBack(NamedTuple):
    tile: Tile
    would_take: Contest
    goes_on: bool  # the game would not end


def held_back(turn: PlayedTurn, action: steps.Place) -> HeldBack | None:
    """The strongest tile in hand that would take a token here which has to be tied or lost."""
    if action.tile.kind not in NUMBERED:
        return None
    spared = {cause.award[:2] for cause in causes_of(turn) if cause.award.winner != turn.hero}
    index, greedy = turn.actions.index(action), list[HeldBack]()
    for other in variants.with_other_tiles(turn.position, turn.actions):
        place = other[index]
        if place == action or not isinstance(place, steps.Place) or place.facing:
            continue
        if played := play_turn(turn.position, other):
            taken = (it for it in played.contests if it[:2] in spared and it.winner == turn.hero)
            greedy += (HeldBack(place.tile, award, not played.after.over) for award in taken)
    return max(greedy, key=lambda it: it.tile.strength, default=None)


def own_copy_facing(turn: PlayedTurn, space: Space, causes: list[Cause]) -> Space | None:
    """A copy of the hero's, on the board before the turn, that counts a new tile a second time."""
    for award in (cause.award for cause in causes):
        for tile in award.touching:
            is_old = tile.placed == turn.position.tiles.get(tile.space)
            counts = contest.strength(tile.placed, tile.faced, award.token)
            if is_old and counts and tile.faced_space == space and tile.placed.owner == turn.hero:
                return tile.space
    return None


def gaps_filled(turn: PlayedTurn, action: Action) -> list[Space]:
    """The parks at which an action fills a gap: the needed ones, if there are any among them."""
    position = turn.position
    earlier = turn.actions[: turn.actions.index(action)]
    tiles = under_way(position, earlier, sure_draws(pile_of(position), turn.top)).tiles
    filled = {space for space in spaces_of(action)[-1:] if space not in tiles}
    parks = [at for at in turn.parks if filled & position.board.land_sets[at]]
    needed = parks_needed(turn)
    return [at for at in parks if at in needed] or parks
