"""Small phrases that the idea, the explanation, the hints and the tries share."""

from collections.abc import Iterable, Mapping, Sequence

from puzzles.hanami.actions import tile_of
from rules.english import listed, word_count
from rules.hanami import steps
from rules.hanami.abilities import CARDS
from rules.hanami.board import Space
from rules.hanami.engine.contest import Contest
from rules.hanami.model import Placed
from rules.hanami.steps import Action
from rules.hanami.tiles import NUMBERED, TYPED, Kind, Tile
from solver.hanami.played_turn import PlayedTurn


def first_within(words: int, texts: Iterable[str], otherwise: str) -> str:
    """The first text that is short enough."""
    return next((text for text in texts if word_count(text) <= words), otherwise)


def tile_name(tile: Tile) -> str:
    return str(tile) if tile.kind in NUMBERED else f"{tile} tile"


def owned(placed: Placed, hero: str) -> str:
    """`your cat 3`, or `blue's copy tile`."""
    owner = "your" if placed.owner == hero else f"{placed.owner}'s"
    return f"{owner} {tile_name(placed.tile)}"


def ability_name(use: steps.AbilityUse) -> str:
    return f"the {CARDS[use.ability].title.lower()}"


def action_name(turn: PlayedTurn, action: Action) -> str:
    """`the boat 1`, with its space if the turn places another like it."""
    if isinstance(action, steps.AbilityUse):
        return ability_name(action)
    if not isinstance(action, steps.Place):
        return "the move tile"
    alike = sum(tile_of(other) == action.tile for other in turn.actions)
    return f"the {tile_name(action.tile)}" + f" at {action.space}" * (alike > 1)


def tokens_named(awards: Iterable[Contest]) -> str:
    """`the rice tokens at P8 and P10`, or `the lantern and rice at P8`."""
    by_park: dict[Space, list[str]] = {}
    for award in awards:
        by_park.setdefault(award.park, []).append(award.token)
    parks: dict[str, list[Space]] = {}
    for park, tokens in by_park.items():
        parks.setdefault(listed(tokens), []).append(park)
    plural = {tokens: " tokens" * (len(at) > 1) for tokens, at in parks.items()}
    return listed(f"the {tokens}{plural[tokens]} at {listed(at)}" for tokens, at in parks.items())


def fate(awards: Sequence[Contest], hero: str, would: bool = False) -> str:
    """`blue takes the rice at P8, 5 to 4`, for tokens that all go one way. One has its figures."""
    award, tokens = awards[0], tokens_named(awards)
    best = max(award.totals.values())
    if award.winner is None:
        verb = "would be" if would else "are" if awards[1:] else "is"
        figures = (
            f"{between_rivals(award, hero)}, {best} all" if best else ", with no strength there"
        )
        return f"{tokens} {verb} tied" + ("" if awards[1:] else figures)
    verb = "would take" if would else "take" if award.winner == hero else "takes"
    figures = "" if awards[1:] else f", {best} to {_runner_up(award, hero)}"
    return f"{'you' if award.winner == hero else award.winner} {verb} {tokens}{figures}"


def _runner_up(award: Contest, hero: str) -> str:
    """The second figure. A bare one is taken for the hero's, so a rival's is named."""
    others = {player: total for player, total in award.totals.items() if player != award.winner}
    rival = max(others, key=others.__getitem__)
    if award.winner == hero or others[hero] == others[rival]:
        return str(others[rival])
    return f"{rival}'s {others[rival]} and your {others[hero]}"


def between_rivals(award: Contest, hero: str) -> str:
    """` between blue and red`, for a tie in which the hero has no share. Otherwise nothing."""
    best = max(award.totals.values())
    level = [player for player, total in award.totals.items() if total == best]
    return f" between {listed(level)}" if award.winner is None and hero not in level else ""


def describe(turn: PlayedTurn, action: Action) -> str:
    """A sentence on an ability, or a move, cover or copy. Empty for any other action."""
    before, after, hero = turn.position.tiles, turn.after.tiles, turn.hero
    match action:
        case steps.Move(source, target):
            moved = f"your {tile_name(moved_tile(turn, action))}"
            told = f"The move tile sends {moved} from {source} to {target}, and takes its place."
            return told + (f" There it faces {action.facing}." if action.facing else "")
        case steps.Place(tile, space) if tile.kind is Kind.COVER:
            hidden = tile_name(after[space].under or tile)
            counts = f"counts {tile.strength} for every type in its place"
            return f"The cover goes on your {hidden} at {space}, and {counts}."
        case steps.Place(tile, space, facing) if tile.kind is Kind.COPY:
            return _describe_copy(space, str(facing), after, hero)
    if isinstance(action, steps.AbilityUse):
        was = [owned(before[space], hero) for space in action.named_spaces() if space in before]
        operands = {each.name: getattr(action, each.name) for each in action.operands}
        return CARDS[action.ability].narration.format(was=was, **operands)
    return ""


def moved_tile(turn: PlayedTurn, move: steps.Move) -> Tile:
    placed = turn.after.tiles[move.target]
    return placed.under or placed.tile


def _describe_copy(space: Space, facing: Space, tiles: Mapping[Space, Placed], hero: str) -> str:
    faced = tiles.get(facing)
    if faced is None or faced.face_down or not faced.tile.strength:
        return f"The copy at {space} faces {facing}, so that it adds no strength."
    plain = faced.tile.kind in TYPED and not faced.as_boat
    counts = f"{faced.tile.strength} for {faced.tile.kind if plain else 'every type'}"
    return f"The copy at {space} faces {owned(faced, hero)} at {facing}, and gives you {counts}."
