"""What each action of a winning turn does, and what would go wrong without it."""

from puzzles.hanami.explain.causes import (
    Cause,
    HeldBack,
    causes_of,
    decided_by,
    escaped,
    gaps_filled,
    own_copy_facing,
    standing,
    without,
)
from puzzles.hanami.explain.phrases import (
    fate,
    tile_name,
    tokens_named,
)
from rules.english import listed, sentence
from rules.hanami import steps
from rules.hanami.engine import contest
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.scoring import Score
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, TYPED, Kind
from solver.hanami import narration
from solver.hanami.narration import types_named
from solver.hanami.played_turn import PlayedTurn, play_turn
from solver.hanami.search.replay import pile_of


def rivals_copies(turn: PlayedTurn) -> list[str]:
    """A sentence on each copy of a rival's that the turn makes stronger or weaker."""
    told = {}
    for award in turn.contests:
        before = {tile.space: tile for tile in standing(turn.position, award).touching}
        for tile in award.touching:
            old, owner = before.get(tile.space), tile.placed.owner
            if old and old.placed == tile.placed and owner != turn.hero:
                was, now = (
                    contest.strength(it.placed, it.faced, award.token) for it in (old, tile)
                )
                if was != now:
                    faces = f"{owner}'s copy at {tile.space} faces {tile.faced_space}"
                    told[tile.space] = sentence(f"{faces}, so it now counts {now} for {owner}")
    return list(told.values())


def strength_lifted(
    turn: PlayedTurn, action: steps.Move | steps.Bicycle, causes: list[Cause]
) -> str:
    """The strength that a moved tile takes away from a token which the win needs."""
    position, source, target = turn.position, action.source, action.target
    placed, beside = position.tiles.get(source), position.board.neighbours
    left = (it.award for it in causes if it.award.park in {*beside[source]} - {*beside[target]})
    if not placed or not (awards := [it for it in left if contest.own_strength(placed, it.token)]):
        return ""
    strength = contest.own_strength(placed, awards[0].token)
    whose = "your" if placed.owner == turn.hero else f"{placed.owner}'s"
    parks = listed(dict.fromkeys(award.park for award in awards))
    return f"Leaving {source} takes {strength} off {whose} strength at {parks}."


def greed_text(turn: PlayedTurn, place: steps.Place, greedy: HeldBack) -> str:
    """What the tile that is held back would spoil."""
    winner = next(it.winner for it in turn.contests if it[:2] == greedy.would_take[:2])
    instead = f"leave it to {winner}" if winner else "tie it"
    return (
        f"The {tile_name(greedy.tile)} at {place.space} would take "
        f"{tokens_named([greedy.would_take])} rather than {instead}"
        f"{', and the game would go on' * greedy.goes_on}."
    )


def loss_without(turn: PlayedTurn, action: Action, causes: list[Cause]) -> str:
    """What would go wrong if the rest of the turn were played alone."""
    hero = turn.hero
    for cause in decided_by(turn, action, causes):
        if other := without(turn, action, cause.award):
            return fate([other], hero, would=True)
    part = play_turn(turn.position, [it for it in turn.actions if it is not action], turn.top)
    if part is None or part.wins:
        return ""
    award = escaped(turn, action) if part.after.over else None
    lost = fate([award], hero, would=True) if award else ""
    return ", and ".join(filter(None, (lost, _setback(part, turn))))


def _setback(part: PlayedTurn, turn: PlayedTurn) -> str:
    """How a part of the winning turn falls short at the end."""
    return shortfall(part.score, turn) if part.after.over else "the game would go on"


def shortfall(worse: Score, turn: PlayedTurn) -> str:
    """The lead, or else the tie-break, by which a score falls short of the winning turn's."""
    hero = turn.hero
    for token in TOKENS:
        leader, then = worse.majorities[token], turn.score.majorities[token]
        if leader != then and (then == hero or leader not in (None, hero)):
            who = f"{leader} would" if leader else "you would not"
            return f"{who} lead in {types_named([token])}"
    return "you would not win the tie-break" if worse.decided_by != "majority" else ""


def plain_action(turn: PlayedTurn, action: Action, job: str) -> str:
    if not isinstance(action, steps.Place):
        return "No tile of yours can be placed, so you pass."
    tile, jobs = action.tile, [job] if job else []
    decided = decided_by(turn, action, causes_of(turn))
    beside = turn.position.board.neighbours[action.space]
    placed = turn.after.tiles[action.space]
    counted_at = (it.park for it in turn.contests if contest.own_strength(placed, it.token))
    near = dict.fromkeys(park for park in counted_at if park in beside)
    if placed.tile == tile and any(cause.award.park in near for cause in decided):
        is_named = job and {*near} == {*gaps_filled(turn, action)}
        place = ("at each" if len(near) > 1 else "there") if is_named else f"at {listed(near)}"
        jobs.append(f"adds {tile.strength} {place}")
    elif tile.kind in TYPED and (spared := _left_alone(turn, action)):
        jobs.append(f"adds nothing for {tokens_named(spared)}")
    if copy := own_copy_facing(turn, action.space, decided):
        jobs.append(f"is counted again by your copy at {copy}")
    if any(isinstance(it, steps.Place) and it.facing == action.space for it in turn.actions):
        jobs.append("gives the copy its target")
    if not jobs and placed.tile.kind is Kind.COVER:
        jobs.append("gives the cover a tile to go on")
    if (
        not jobs
        and tile.kind is Kind.DRAW
        and turn.actions[-1] is not action
        and pile_of(turn.position)
    ):
        jobs.append("brings you another tile")
        later = turn.actions[turn.actions.index(action) + 1 :]
        drawn = (it for it in later if isinstance(it, steps.Place) and it.tile == turn.top)
        jobs += [f"leaves {it.space} free" for it in drawn if gaps_filled(turn, it)][:1]
    told = narration.clauses(jobs or ["is needed, since a turn has to place a tile"])
    if not jobs and sum(not isinstance(it, steps.AbilityUse) for it in turn.actions) > 1:
        told = "prepares the rest of the turn"
    return f"The {tile_name(tile)} at {action.space} {told}."


def _left_alone(turn: PlayedTurn, place: steps.Place) -> list[Contest]:
    """The needed awards beside a tile that are of another type, and do not go to the hero."""
    beside = turn.position.board.neighbours[place.space]
    awards = (cause.award for cause in causes_of(turn) if cause.award.winner != turn.hero)
    return [it for it in awards if it.park in beside and str(it.token) != str(place.tile.kind)]
