"""Bowls that look like routes to the third recipe, and each have one thing wrong."""

from collections.abc import Callable
from contextlib import suppress

from puzzles.hibachi.compose.draft import STEP, Draft, Unfit, above, below
from rules.hibachi.components import CHIP_VALUES, HEAD_CHEF, RECIPES_TO_WIN
from rules.hibachi.engine.hole import lie_together


def add_guarded_bowl(draft: Draft) -> None:
    """If the menu has room, add one recipe whose last card is beside the aim, under a high bid."""
    with suppress(Unfit):
        if draft.menu_has_room:
            bowl = _bowl_beside_aim(draft)
            draft.put(draft.rival(), bowl, above(draft.chip - STEP))
            draft.busy.add(bowl)
            draft.reserves = 0
            draft.want(bowl)


def add_false_leads(draft: Draft) -> None:
    """Give the hero more recipes that lack one card, in bowls where the throw should fail."""
    hand = draft.hands[draft.hero]
    for bowl in draft.random.sample(draft.corner, len(draft.corner)):
        if bowl not in draft.busy and not hand[bowl]:
            with suppress(Unfit):
                _add_false_lead(draft, bowl)
    with suppress(Unfit):
        _contest_chef(draft)
    is_race = len(draft.cooked) > 1
    if not is_race and draft.cooked[draft.hero] == RECIPES_TO_WIN - 1:
        # Otherwise a reserved recipe would always be the false one.
        recipes, on_menu = [*draft.menu, *draft.reserved], len(draft.menu)
        draft.random.shuffle(recipes)
        draft.menu, draft.reserved = recipes[:on_menu], recipes[on_menu:]


def _bowl_beside_aim(draft: Draft) -> str:
    return draft.any_of(
        bowl
        for bowl in draft.bowls
        if bowl not in draft.busy
        and not draft.hands[draft.hero][bowl]
        and any(lie_together(draft.table, (bowl, space)) for space in draft.near)
    )


def _contest_chef(draft: Draft) -> None:
    """A rival who is head chef bids to stay so, as one does wherever the answer lands there."""
    is_near = all(lie_together(draft.table, (bowl, HEAD_CHEF)) for bowl in draft.corner)
    if is_near and HEAD_CHEF not in draft.busy and draft.order[0] != draft.hero:
        draft.put(draft.order[0], HEAD_CHEF, below(draft.chip_below) + above(draft.chip - STEP))
        draft.busy.add(HEAD_CHEF)


def _add_false_lead(draft: Draft, bowl: str) -> None:
    draft.reserves = 0
    outside = [it for it in draft.standing if it not in draft.near]
    try:
        draft.want(bowl, *outside[: draft.chance(0.7)])
    except Unfit:
        draft.want(bowl)
    draft.busy.add(bowl)
    weights = {spoil: both[draft.is_deep] for spoil, both in _SPOILERS.items()}
    for spoil in sorted(weights, key=lambda each: draft.random.random() / weights[each]):
        placed = len(draft.chips)
        try:
            return spoil(draft, bowl)
        except Unfit:
            del draft.chips[placed:]
    draft.market[bowl] = 0
    return None


def _winning_bids(draft: Draft, rival: str, total: int) -> list[int]:
    """The rival's chips that beat this total of the hero's, the narrowest two."""
    values = [value for value in above(total) if value in draft.free_values(rival)][:2]
    return [total] if not draft.wins_ties_with(rival) and draft.chance(0.2) else values


def _outbid(draft: Draft, bowl: str) -> None:
    """A rival's bid is just too high."""
    rival = draft.poor_rival()
    draft.put(rival, bowl, _winning_bids(draft, rival, draft.chip))


def _lurking(draft: Draft, bowl: str) -> None:
    """A face-down chip can be too high, perhaps beside a bid that is easy to beat."""
    beaten = below(draft.any_of((draft.chip, draft.chip_below)))
    if beaten and draft.chance(0.8):
        draft.put(draft.rival(), bowl, beaten)
    draft.put(draft.poor_rival(), bowl)
    draft.face_down.append(draft.chips[-1])


def _two_ahead(draft: Draft, bowl: str) -> None:
    """The market has a second card, but there is a second bid for it."""
    _outbid(draft, bowl)
    _outbid(draft, bowl)
    draft.market[bowl] = 2


def _poor_front(draft: Draft, bowl: str) -> None:
    """The top bid is more than its owner has, but the next one is good."""
    _outbid(draft, bowl)
    _, behind = draft.chips[-1]
    busy = {chip.owner for space, chip in draft.chips if space in draft.lacking and space != bowl}
    rival = draft.rival(lambda name: name in draft.money or name not in busy)
    is_same = rival == behind.owner
    least = (behind.value or 0) * is_same
    top = draft.put(rival, bowl, above(draft.money.get(rival, max(least, draft.chip))))
    draft.money.setdefault(rival, top - STEP)


def _too_dear(draft: Draft, bowl: str) -> None:
    """The hero's chip there makes the total too much to pay, and a rival is next in line."""
    if draft.is_deep and draft.is_highest_within(draft.purses[0]):
        raise Unfit  # the routes' bids already make this answer look too dear more often than not
    mine = draft.put(draft.hero, bowl)
    rival = draft.poor_rival()
    draft.put(rival, bowl, _winning_bids(draft, rival, mine))


def _short_stack(draft: Draft, bowl: str) -> None:
    """The hero can just pay for their chip there and the answer, but a rival has bid more."""
    bids = draft.suiting(CHIP_VALUES, lambda bid, money: draft.is_highest_within(money - bid))
    total = draft.put(draft.hero, bowl, bids) + draft.chip
    rival = draft.poor_rival()
    draft.put(rival, bowl, _winning_bids(draft, rival, total))


def _sold_out(draft: Draft, bowl: str) -> None:
    """The bid is easy to beat, but the market has none of the card."""
    draft.put(draft.rival(), bowl, below(draft.chip_below))
    draft.market[bowl] = 0


# With their weights in a simple draft and in a deep one, whose routes have more chips face down,
# more of the hero's, and more that their owners cannot pay.
_SPOILERS: dict[Callable[[Draft, str], None], tuple[int, int]] = {
    _outbid: (6, 6),
    _lurking: (2, 4),
    _poor_front: (2, 4),
    _two_ahead: (3, 2),
    _too_dear: (1, 3),
    _short_stack: (1, 3),
    _sold_out: (1, 1),
}
