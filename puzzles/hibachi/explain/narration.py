"""Lines of play in words. The hero is "you"."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from puzzles.hibachi.explain.main_line import Beat, Line
from rules.english import counted, listed, sentence
from rules.hibachi.components import ACTIONS, HEAD_CHEF, MISS, OUT, recipe_text
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Kind, Meal
from solver.hibachi.search.context import cards_of
from solver.hibachi.search.narration import yen

Remarks = Mapping[tuple[str, str], str]  # on face-down chips, by owner and space


def place_text(space: str) -> str:
    return f"on {space}" if space in ACTIONS else f"in the {space} bowl"


def landing_text(outcome: Outcome, hero: str, among: Sequence[Outcome] = ()) -> str:
    """`lands in the meat bowl and knocks blue's 600 from meat to out`."""
    ends = {MISS: "misses", OUT: "goes out"}
    parts = [ends.get(outcome.landing) or f"lands {place_text(outcome.landing)}"]
    for knock in outcome.knocks:
        owner = "your" if knock.chip.owner == hero else f"{knock.chip.owner}'s"
        chip = knock.chip.value or "face-down chip"
        parts.append(f"knocks {owner} {chip} from {knock.source} to {knock.target}")
    return listed(parts) + " with no knock" * has_knocking_twin(outcome, among)


def has_knocking_twin(outcome: Outcome, among: Sequence[Outcome]) -> bool:
    """Whether it knocks nothing, though the same throw can land there and knock."""
    return not outcome.knocks and any(o.knocks and o.landing == outcome.landing for o in among)


def meal_text(meal: Meal) -> str:
    from_menu = [recipe_text(meal.menu)] if meal.menu else []
    own = [*meal.reserved, *([meal.fresh] if meal.fresh else [])]
    return listed([*from_menu, *(f"the reserved {recipe_text(recipe)}" for recipe in own)])


def cards_text(count: int, card: str) -> str:
    return f"the {card}" if count == 1 else f"{count} {card}"


def _winner(line: Line) -> str | None:
    """The rival who cooks a third recipe, if one does."""
    last = line.beats[-1] if line.beats else None
    return last.player if last and last.kind is Kind.COOK and last.player != line.hero else None


def _bowls_that_matter(line: Line) -> set[str]:
    """Where the hero buys, sells or bids for what they lack, or a rival buys a winning card."""
    bowls = {beat.space for kind in (Kind.BUY, Kind.SELL) for beat in line.done(kind)}
    bowls.update(line.lacking)
    if rival := _winner(line):
        bowls.update(beat.space for beat in line.done(Kind.BUY, rival))
    return bowls


def story(
    line: Line, position: Position, won: bool, remarks: Remarks | None = None
) -> Iterator[str]:
    """The sentences of a line, without what has no bearing on its end."""
    bowls = _bowls_that_matter(line)
    for index, beat in enumerate(line.beats):
        if beat.kind is None:
            words = _action(beat, line, won)
        elif beat.kind is Kind.REVEAL:
            is_first = beat is line.reveals(beat.player, beat.space)[0]
            is_told = is_first and _value_matters(line, index, bowls, won)
            words = _reveal(beat, line, won, remarks or {}) * is_told
        elif beat.kind is Kind.BUY and beat.space in bowls:
            tell = _your_offer if beat.player == line.hero else _rivals_offer
            words = tell(line, index, position) * _offer_matters(line, index, won)
        elif beat.kind is Kind.SELL and beat.choice:
            words = _sale(line, index, bowls)
        elif beat.kind is Kind.OPEN:
            words = _opening(line, index, position) if won else _risky_opening(line, index)
        else:
            words = _other(line, index, position, won)
        if words:
            yield sentence(words)
    if not won and (ending := _defeat(line, position)):
        yield sentence(ending)


def _contest(beat: Beat, hero: str) -> str:
    """`, over blue's 400`, for a lead over the hero, or the hero's over the next best."""
    others = {player: total for player, total in beat.totals.items() if player != beat.player}
    rival = max(others, key=others.__getitem__, default="") if beat.player == hero else hero
    if rival not in others:
        return ""
    theirs = ("your" if rival == hero else f"{rival}'s") + f" {others[rival]:,}"
    if beat.totals[beat.player] != others[rival]:
        return f", over {theirs}"
    why = "ahead as head chef" if beat.player == beat.chef else "first in order from the head chef"
    return f", level with {theirs} but {why}"


def _action(beat: Beat, line: Line, won: bool) -> str:
    """In a refutation, the figures of what the hero wins are beside the point."""
    mine = beat.player == line.hero
    contest = _contest(beat, line.hero) * (won or not mine)
    how = f" with {beat.totals[beat.player]:,}{contest}" if contest else ""
    if beat.space == HEAD_CHEF and beat.player != beat.chef:
        return f"{'you become' if mine else f'{beat.player} becomes'} head chef{how}"
    matters = contest or (beat.player == _winner(line) and beat.space != HEAD_CHEF)
    return f"{'you win' if mine else f'{beat.player} wins'} {beat.space}{how}" * bool(matters)


def _value_matters(line: Line, index: int, bowls: set[str], won: bool) -> bool:
    beat = line.beats[index]
    if beat.space in ACTIONS:
        takes_it = any(action.space == beat.space for action in line.done(None))
        return line.hero in beat.totals and (won or not takes_it)
    if won and beat.space in bowls:
        return True
    # In a refutation, only if the chip then makes a bid or a price that is told.
    return any(
        (
            (later.player == beat.player or (later.player == line.hero and later.choice))
            and beat.space in bowls
            and _offer_matters(line, place, won)
        )
        if later.kind is Kind.BUY
        else (later.kind is Kind.SELL and later.choice and _sale(line, place, bowls))
        for place, later in enumerate(line.beats)
        if place > index and later.space == beat.space
    )


def possible_values(reveal: Beat) -> list[int]:
    """A bound must hold in every line, so this ignores what one has turned up elsewhere."""
    return sorted({*reveal.unseen, *reveal.options})


def _reveal(beat: Beat, line: Line, won: bool, remarks: Remarks) -> str:
    """All of one player's face-down chips on a space, told together."""
    shown = [reveal.choice for reveal in line.reveals(beat.player, beat.space)]
    values, count = possible_values(beat), len(shown)
    what = "face-down chip" if count == 1 else f"{count} face-down chips"
    chips = f"{beat.player}'s {what} {place_text(beat.space)}"
    if len(values) == count:
        return f"{chips} must be the {listed(shown)}"
    if not won and any(reveal.costly for reveal in line.reveals(beat.player, beat.space)):
        return f"{chips} can be the {listed(shown)}"
    if not won:
        return f"say that {chips} {'is' if count == 1 else 'are'} the {listed(shown)}"
    amount = "is" if count == 1 else "total"
    among = f"is the {listed(values, 'or')}" if count == 1 else f"are among the {listed(values)}"
    if remark := remarks.get((beat.player, beat.space)):
        return f"{chips} {among}. {remark}"
    least, most = sum(values[:count]), sum(values[-count:])
    if any(sale.space == beat.space for sale in line.done(Kind.SELL)):
        if sum(shown) == least:
            return f"{chips} {amount} at least {least:,}"
    elif most + beat.totals.get(beat.player, 0) <= beat.totals.get(line.hero, 0):
        return f"{chips} {amount} at most {most:,}"
    return f"{chips} {among}; say the {listed(shown)}"


def _later(line: Line, index: int, kind: Kind, player: str | None) -> list[Beat]:
    return [b for b in line.beats[index + 1 :] if (b.kind, b.player) == (kind, player) and b.choice]


def bowls_text(bowls: Collection[str]) -> str:
    return f"the {listed(bowls)} bowl{'s' * (len(bowls) > 1)}"


def _opening(line: Line, index: int, position: Position) -> str:
    """The head chef's part: money has to come in before it is spent, and a rival's must not."""
    beat = line.beats[index]
    sells = any(sale.space == beat.choice for sale in line.done(Kind.SELL))
    buys = [buy.space for buy in _later(line, index, Kind.BUY, line.hero)]
    later = dict.fromkeys([*(buys if sells else ()), *beat.costly])
    if beat.player != line.hero or not later or not (sells or beat.choice in buys):
        return ""
    who = "as head chef you" if position.head_chef == line.hero else "you choose to"
    rivals_cards = {card for p, hand in position.hands.items() if p != line.hero for card in hand}
    why = ", where a rival could sell" * (not sells and rivals_cards.issuperset(later))
    return f"{who} open the {beat.choice} bowl before {bowls_text(later)}{why}"


def _risky_opening(line: Line, index: int) -> str:
    """In a refutation: why the hero opens a bowl in which a rival then sells."""
    beat = line.beats[index]
    sellers = {
        b.player for b in line.beats if b.kind is Kind.SELL and b.space == beat.choice and b.choice
    }
    if beat.player == line.hero and line.hero in sellers and len(sellers) > 1:
        return f"{_purse(beat)}, you have to open the {beat.choice} bowl and sell there"
    return ""


def _offer_matters(line: Line, index: int, won: bool) -> bool:
    """No offer is skipped on the way to one that decides the line."""
    space = line.beats[index].space
    return any(
        (beat.choice and beat.player in (line.hero, _winner(line)))
        or (not won and line.hero in beat.totals and (beat.choice or beat.player == line.hero))
        for beat in line.beats[index:]
        if (beat.kind, beat.space) == (Kind.BUY, space)
    )


def _card(beat: Beat, position: Position) -> str:
    if beat.stock > 1:
        return f"one of the {beat.stock} {beat.space} cards"
    return f"the {'only' if position.market[beat.space] == 1 else 'last'} {beat.space}"


def _purse(beat: Beat) -> str:
    return f"with only {yen(beat.money)}" if beat.money else "with no money"


def _your_offer(line: Line, index: int, position: Position) -> str:
    beat = line.beats[index]
    price = yen(beat.price) + f" ({' + '.join(map(str, beat.chips))})" * (len(beat.chips) > 1)
    if beat.choice:
        contest = _contest(beat, line.hero)
        card = _card(beat, position) if contest and beat.stock == 1 else beat.space
        return f"you buy {card} for {price}{contest}{_denial(beat, line, position)}"
    buys_later = any(b.space == beat.space for b in _later(line, index, Kind.BUY, line.hero))
    leaves = ", so your top chip leaves" * buys_later
    if beat.money >= beat.price:
        return f"you decline {beat.space} at {price}{leaves}"
    before = line.beats[index - 1]
    if (before.kind, before.player, before.money) == (Kind.BUY, line.hero, beat.money):
        return f"nor can you pay the next price, {price}{leaves}"
    words = f"{_purse(beat)}, you cannot pay {price} for {beat.space}{leaves}"
    sales = _later(line, index, Kind.SELL, line.hero)
    if sales and not buys_later and beat.chef != line.hero:
        return f"{words}: {beat.chef} opens this bowl before you can sell {sales[0].space}"
    return words


def _denial(buy: Beat, line: Line, position: Position) -> str:
    """Why the hero buys a card that the meal does not need."""
    wanted = Counter(cards_of(line.goal)) | Counter(cards_of(line.meal))
    lacked = wanted - Counter(position.hands[line.hero])
    rivals = [player for player in buy.totals if player != line.hero]
    if buy.space in lacked or not rivals:
        return ""
    return f", just to keep it from {rivals[0] if len(rivals) == 1 else 'your rivals'}"


def _rivals_offer(line: Line, index: int, position: Position) -> str:
    beat = line.beats[index]
    name, price = beat.player, yen(beat.price)
    if beat.choice:
        return f"{name} buys {_card(beat, position)} for {price}{_contest(beat, line.hero)}"
    if beat.money < beat.price:
        leaves = ", so their top chip leaves" * (len(beat.chips) > 1)
        return f"{_purse(beat)}, {name} cannot pay {price} for {beat.space}{leaves}"
    return f"{name} declines {beat.space} at {price}"


def _sale(line: Line, index: int, bowls: set[str]) -> str:
    beat = line.beats[index]
    sale = f"{cards_text(beat.choice, beat.space)} for {yen(beat.price)}"
    sale += " each" * (beat.choice > 1)
    money = yen(beat.money + beat.choice * beat.price)
    has_offers = any(
        (later.kind, later.player) == (Kind.BUY, beat.player) and later.space in bowls
        for later in line.beats[index:]
    )
    if beat.player == line.hero:
        return f"you sell {sale}, and now have {money}" * has_offers
    if has_offers:
        return f"{beat.player} sells {sale}, and now has {money}"
    gives_way = beat.chips and beat.space in bowls
    return f"{beat.player} sells {sale}, so their chips leave the bowl" * bool(gives_way)


def _other(line: Line, index: int, position: Position, won: bool) -> str:
    beat, hero = line.beats[index], line.hero
    if beat.kind is Kind.THROW and not won and beat.choice and beat.choice != Outcome(MISS):
        chip = "bonus throw" if beat.space else "next chip"
        return f"{beat.player}'s {chip} {landing_text(beat.choice, hero)}"
    if beat.kind is Kind.OUTCOME:
        chip, aim = line.beats[index - 2].choice, line.beats[index - 1].choice
        throw = f"your {'bonus' if beat.space else 'next'} throw is the {chip} with aim {aim}"
        landing = landing_text(beat.choice, hero, beat.options)
        lands = f"{'it' if len(beat.options) == 1 else 'say it'} {landing}"
        return (
            f"{throw}; {lands}" if won else f"no second throw helps; say {throw}, and it {landing}"
        )
    if beat.kind is Kind.KEEP:
        return _sure_draw(beat, position) if won else _poor_draw(beat, line, position)
    if beat.kind is Kind.RECIPE:
        return f"the recipe that you reserve can be {recipe_text(beat.choice)}"
    if beat.kind is Kind.COOK and won and beat.player == hero:
        return f"you cook {meal_text(beat.choice)}"
    return ""


def _poor_draw(keep: Beat, line: Line, position: Position) -> str:
    """Nothing, if it is not for want of a card that the hero loses."""
    lacked = Counter(cards_of(line.goal)) - Counter(position.hands[line.hero])
    kept = f", and you keep {keep.choice}" * (keep.choice in lacked)
    return f"say the draw brings only {listed(keep.options)}{kept}" * bool(line.lacking)


def _sure_draw(keep: Beat, position: Position) -> str:
    if None in keep.options:
        return ""
    wanted = listed(keep.options, "or")
    kept = f"{'say ' * (len(keep.options) > 1)}you keep {keep.choice}"
    others = sum(card not in keep.options for card in position.deck)
    if keep.draw > len(position.deck):
        return f"you are sure to draw {wanted}; {kept}"
    few = f"only {others} that {'is' if others == 1 else 'are'}" if others else "none that is"
    words = f"you draw {counted(keep.draw, 'card')}, and the deck has {few} not {wanted}"
    return f"{words}; {kept}"


def _defeat(line: Line, position: Position) -> str:
    if rival := _winner(line):
        return f"{rival} cooks {meal_text(line.beats[-1].choice)} before you, and wins"
    if not line.lacking:
        taken = [beat for beat in line.beats if beat.kind is Kind.COOK and beat.choice.menu]
        if taken and taken[0].player != line.hero:
            return f"{taken[0].player} cooks {meal_text(taken[0].choice)} before you can"
        return "no third recipe is within your reach"
    card = line.lacking[0]
    recipes = (line.goal.menu, *line.goal.reserved, line.goal.fresh)
    recipe = next(recipe for recipe in recipes if recipe and card in recipe)
    words = f"you still lack {card} for {recipe_text(recipe)}"
    if cards_of(line.goal).count(card) > line.lacking.count(card):
        words = f"you are still short of {card} for {meal_text(line.goal)} together"
    if not position.market.get(card):
        return f"{words}, and the market has none"
    if any(beat.space == card and line.hero in beat.totals for beat in line.beats):
        return words
    return f"{words}, and have no chip in the {card} bowl"
