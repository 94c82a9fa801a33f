"""From a draft to a position in which exactly one chip wins with the planned outcomes."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from puzzles.hibachi.compose.chili_plans import deal_chilies
from puzzles.hibachi.compose.draft import STEP, Draft, Unfit, above
from puzzles.hibachi.grade.difficulty import last_cards
from puzzles.hibachi.grade.skills import Skill
from rules.hibachi.components import CHIP_VALUES, HEAD_CHEF, Chip
from rules.hibachi.engine.arithmetic import without
from rules.hibachi.model import Position
from rules.hibachi.steps import Aim, Outcome
from solver.budget import Budget
from solver.hibachi.search import Search

PLANNED = "planned"  # the winning aim's name, until the others are added

_PURSES = range(0, 1_600, STEP)


def position_of(draft: Draft, outcomes: Sequence[Outcome]) -> Position:
    """The draft as a position, with all that plays no part filled in at random."""
    _fill_menu(draft)
    _fill_market(draft)
    face_up = len(draft.chips)
    for player in draft.players:
        _fill_chips(draft, player)
    if draft.components.chilies:
        deal_chilies(draft)
    _fill_rivals(draft)
    chips: dict[str, tuple[Chip, ...]] = {}
    for index, (space, chip) in enumerate(draft.chips):
        hidden = index >= face_up and chip.owner != draft.hero and space in draft.bowls
        hidden = hidden or (space, chip) in draft.face_down
        chips[space] = (*chips.get(space, ()), Chip(chip.owner, None) if hidden else chip)
    aims = {PLANNED: outcomes} | {str(n): aim for n, aim in enumerate(draft.other_aims)}
    position = Position(
        draft.players,
        head_chef=draft.order[0],
        hero=draft.hero,
        money=draft.money,
        hands={player: tuple(hand.elements()) for player, hand in draft.hands.items()},
        cooked=draft.cooked,
        chilies=draft.chilies,
        reserved={draft.hero: tuple(draft.reserved)},
        menu=tuple(draft.menu),
        market=draft.market,
        chips=chips,
        recipe_deck=tuple(
            r for r in draft.components.recipes if r not in (*draft.menu, *draft.reserved)
        ),
        aims={name: Aim(tuple(aim)) for name, aim in aims.items()},
        shuffled=True,
        components=draft.components,
    )
    position = draft.box.equip(position)
    if not position.cards_outside_deck <= Counter(position.components.cards):
        raise Unfit
    return replace(
        position, deck=_thin_deck(draft, position) if draft.draws else position.unseen_cards
    )


def _fill_menu(draft: Draft) -> None:
    """Add recipes that are two cards or more from the hero, beyond any that chilies replace."""
    hand = draft.hands[draft.hero]
    while draft.menu_has_room:
        draft.menu.append(
            draft.any_of(
                recipe
                for recipe in draft.components.recipes
                if recipe not in (*draft.menu, *draft.reserved)
                and sum(not hand[card] for card in recipe) > 1 + draft.has_gaps
            )
        )


def _fill_market(draft: Draft) -> None:
    size = draft.components.market_deal(len(draft.players)) + draft.random.choice((0, 0, 1, 2))
    while draft.market.total() < size:
        draft.market[draft.any_of(bowl for bowl in draft.bowls if bowl not in draft.busy)] += 1


def show_high_chips(draft: Draft) -> None:
    """If counting is called for, hide a lone rival bid, and show the values that would win."""
    if Skill.COUNTING not in draft.skills:
        return
    rivals = [(space, chip) for space, chip in draft.chips if chip.owner != draft.hero]
    space, chip = draft.any_of(
        (space, chip)
        for space, chip in rivals
        if space in draft.near
        and [at for at, _ in rivals].count(space) == 1
        and (space == HEAD_CHEF or (draft.market[space] == 1 and chip.owner not in draft.money))
    )
    total = draft.total(draft.hero, space) + draft.chip
    tie = STEP * (space == HEAD_CHEF or not draft.wins_ties_with(chip.owner))
    high = [value for value in above(total - tie) if value in draft.free_values(chip.owner)]
    if not high or chip.value in above(total - tie):
        raise Unfit
    for value in high:
        draft.put(chip.owner, draft.astray(chip.owner), [value])
    draft.face_down.append((space, chip))


def _fill_chips(draft: Draft, player: str) -> None:
    """Put a player's other chips in idle bowls, or astray."""
    is_rival = player != draft.hero
    live = [chip.value or 0 for _, chip in draft.chips if chip.owner == player]
    is_counted = Skill.COUNTING in draft.skills and is_rival and live and not draft.purses
    to_show = above(max(live)) if is_counted else []
    idle = [b for b in draft.market if b not in draft.busy and not draft.hands[draft.hero][b]]
    while draft.unplaced(player):
        astray = draft.astray(player)
        if high := [value for value in to_show if value in draft.free_values(player)]:
            draft.put(player, astray, high[-1:])
        else:
            in_bowl = idle and draft.chance(0.6 if is_rival else 0.25)
            draft.put(player, draft.any_of(idle) if in_bowl else astray)


def _fill_rivals(draft: Draft) -> None:
    quiet = [bowl for bowl in draft.bowls if all(space != bowl for space, _ in draft.chips)]
    quiet = [bowl for bowl in quiet if bowl not in draft.busy]
    for place, player in enumerate(draft.order):
        if player != draft.hero:
            throws_later = place >= len(draft.players) - draft.later
            purses = range(0, 600, STEP) if throws_later else range(600, 1_400, STEP)
            if throws_later and draft.purses:  # too little to outbid the hero
                purses = range(0, min([draft.chip, *draft.standing.values()]), STEP)[-2:]
            draft.money.setdefault(player, draft.any_of(purses))
            draft.cooked.setdefault(player, draft.random.choice((0, 1, 1, 1, 2)))
            if quiet and not draft.hands[player]:
                draft.hands[player].update(
                    draft.random.choices(quiet, k=draft.random.randint(0, 2))
                )


def _thin_deck(draft: Draft, position: Position) -> tuple[str, ...]:
    """A deck with one useless card fewer than the answer draws, and a few wanted ones."""
    wanted = last_cards(position, draft.hero)
    useful = [card for card in position.unseen_cards if card in wanted]
    useless = [card for card in position.unseen_cards if card not in wanted]
    size = draft.chip // STEP - 1
    count = max(draft.random.randint(2, 4), len(CHIP_VALUES) - size)
    if size < 1 or len(useful) < count:
        raise Unfit
    return (*draft.random.sample(useless, size), *draft.random.sample(useful, count))


def _wins(position: Position, chip: int, budget: Budget) -> bool:
    return Search(position, budget).always_wins(chip, position.aims[PLANNED].outcomes)


def with_least_money(position: Position, draft: Draft, budget: Budget) -> Position | None:
    """The position with the least money that lets the plan win, or None if none does."""

    def with_money(money: int) -> Position:
        return replace(position, money={**position.money, draft.hero: money})

    def is_enough(money: int) -> bool:
        return _wins(with_money(money), draft.chip, budget)

    if not is_enough(_PURSES[-1]):
        return None
    return with_money(_PURSES[bisect_left(_PURSES[:-1], True, key=is_enough)])


def with_one_of(
    purses: Sequence[int], position: Position, draft: Draft, budget: Budget
) -> Position | None:
    """The position with the first of these sums that lets only the answer win, or None."""
    planned, too_little, too_much = position.aims[PLANNED].outcomes, -1, max(purses) + 1
    for money in purses:
        if too_little < money < too_much:
            funded = replace(position, money={**position.money, draft.hero: money})
            search = Search(funded, budget)
            if not search.always_wins(draft.chip, planned):
                too_little = money
            elif sum(search.always_wins(chip, planned) for chip in search.chips) > 1:
                too_much = money
            else:
                return funded
    return None


def with_chips_hidden(position: Position, draft: Draft, budget: Budget) -> Position:
    """Turn rivals' chips face down wherever the answer still wins."""
    knocked = [
        knock.chip for outcome in position.aims[PLANNED].outcomes for knock in outcome.knocks
    ]
    for space, chips in position.chips.items():
        for chip in chips if space in draft.busy else ():
            if (
                chip.owner != draft.hero
                and chip.value
                and chip not in knocked
                and draft.chance(_share_to_hide(draft, space, chip.value))
            ):
                turned = (*without(position.chips[space], [chip]), Chip(chip.owner, None))
                harder = replace(position, chips={**position.chips, space: turned})
                position = harder if _wins(harder, draft.chip, budget) else position
    return position


def _share_to_hide(draft: Draft, space: str, bid: int) -> float:
    if Skill.COUNTING in draft.skills:
        return 0.9
    if not draft.purses:
        return 0.3
    if draft.is_deep:
        return 0.9 if draft.points_higher(bid) else 0.4
    # A false lead's chips can always be turned, and those of a simple route seldom.
    return 0.9 if space in draft.near else 0.7 if draft.points_higher(bid) else 0.15
