"""Lines of play in words. The hero is "you"."""

from collections.abc import Iterator

from puzzles.hibachi.lines import Beat, Line
from rules.hibachi.components import (
    ACTIONS,
    HEAD_CHEF,
    MISS,
    OUT,
    recipe_text,
)
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome
from rules.reading.words import counted, listed
from solver.hibachi.policy import Kind, Meal

_KNOCKED_TO = {MISS: "to no space", OUT: "over the rim"}


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def place_text(space: str) -> str:
    if space in (MISS, OUT):
        return "on no space" if space == MISS else "off the table"
    return f"on {space}" if space in ACTIONS else f"in the {space} bowl"


def landing_text(outcome: Outcome, hero: str) -> str:
    """`lands in the meat bowl and knocks blue's 600 off the table`."""
    parts = ["misses" if outcome.landing == MISS else f"lands {place_text(outcome.landing)}"]
    for knock in outcome.knocks:
        owner = "your" if knock.chip.owner == hero else f"{knock.chip.owner}'s"
        target = f"from {knock.source} " + _KNOCKED_TO.get(knock.target, f"to {knock.target}")
        parts.append(f"knocks {owner} {knock.chip.value or 'face-down chip'} {target}")
    return listed(parts)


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


def story(line: Line, position: Position, won: bool) -> Iterator[str]:
    """The sentences of a line, without what has no bearing on its end."""
    bowls = _bowls_that_matter(line)
    for index, beat in enumerate(line.beats):
        mine = beat.player == line.hero
        if beat.kind is None:
            words = _action(beat, line, position, won)
        elif beat.kind is Kind.REVEAL:
            words = _reveal(beat, line, won) * _value_matters(line, index, bowls, won)
        elif beat.kind is Kind.BUY and beat.space in bowls:
            words = _your_offer(line, index, won) if mine else _rivals_offer(line, index)
        elif beat.kind is Kind.SELL and beat.choice:
            words = _sale(line, index, bowls)
        else:
            words = _other(line, index, position, won)
        if words:
            yield sentence(words)
    if not won and (ending := _defeat(line, position)):
        yield sentence(ending)


def _contest(beat: Beat, hero: str) -> str:
    """`, 500 to 400`, for a lead over the hero, or the hero's over the next best."""
    others = {player: total for player, total in beat.totals.items() if player != beat.player}
    rival = max(others, key=others.__getitem__, default="") if beat.player == hero else hero
    if rival not in others:
        return ""
    whose = "your" if rival == hero else f"{rival}'s"
    mine, theirs = beat.totals[beat.player], others[rival]
    return (
        f"level with {whose} {theirs:,} but first in order"
        if mine == theirs
        else f"over {whose} {theirs:,}"
    )


def _action(beat: Beat, line: Line, position: Position, won: bool) -> str:
    contest = _contest(beat, line.hero)
    how = f" with {beat.totals[beat.player]:,}, {contest}" if contest else ""
    if beat.player == line.hero:
        if beat.space == HEAD_CHEF and position.head_chef != line.hero:
            return f"you become head chef{how}" * bool(won or how)
        return f"you win {beat.space}{how}" if how else ""
    matters = contest or (not won and (beat.space, beat.player) != (HEAD_CHEF, position.head_chef))
    return f"{beat.player} wins {beat.space}{how}" if matters else ""


def _value_matters(line: Line, index: int, bowls: set[str], won: bool) -> bool:
    beat = line.beats[index]
    if beat.space in ACTIONS:
        return line.hero in beat.totals
    if won and beat.space in bowls:
        return True
    # In a refutation, only if the chip then takes a card or sets the price of a sale that counts.
    return any(
        (later.kind is Kind.BUY and later.player == beat.player and beat.space in bowls)
        or (later.kind is Kind.SELL and _sale(line, place, bowls) != "")
        for place, later in enumerate(line.beats)
        if place > index and later.space == beat.space and later.choice
    )


def _reveal(beat: Beat, line: Line, won: bool) -> str:
    """A bound must hold in every line, so it ignores what this one has turned up elsewhere."""
    chip = f"{beat.player}'s face-down chip {place_text(beat.space)}"
    values = sorted({*beat.unseen, *beat.options})
    if len(values) == 1:
        return f"{chip} must be the {beat.choice}"
    if not won:
        return f"{chip} can be the {beat.choice}"
    if any(sale.space == beat.space for sale in line.done(Kind.SELL)):
        if beat.choice == values[0]:
            return f"{chip} is at least {beat.choice}"
    elif values[-1] + beat.totals.get(beat.player, 0) <= beat.totals.get(line.hero, 0):
        return f"{chip} is at most {values[-1]}"
    return f"{chip} is the {listed(values, 'or')}; say the {beat.choice}"


def _later(line: Line, index: int, kind: Kind, player: str) -> list[Beat]:
    return [b for b in line.beats[index + 1 :] if (b.kind, b.player) == (kind, player) and b.choice]


def _your_offer(line: Line, index: int, won: bool) -> str:
    beat = line.beats[index]
    if beat.choice:
        contest = _contest(beat, line.hero)
        return f"you buy {beat.space} for {beat.price:,}" + f", {contest}" * bool(contest)
    buys_later = any(b.space == beat.space for b in _later(line, index, Kind.BUY, line.hero))
    if beat.money >= beat.price:
        return f"you decline {beat.space} at {beat.price:,}, and your top chip leaves" * buys_later
    words = f"you have {beat.money:,}, and cannot pay {beat.price:,} for {beat.space}"
    if buys_later:
        return f"{words}, so your top chip leaves"
    if won:
        return ""
    if sales := _later(line, index, Kind.SELL, line.hero):
        opener = next(b.player for b in line.beats if b.kind is Kind.OPEN)
        if opener != line.hero:
            return f"{words}: {opener} opens this bowl before you can sell {sales[0].space}"
    return words


def _rivals_offer(line: Line, index: int) -> str:
    beat = line.beats[index]
    if beat.choice:
        card = f"the last {beat.space}" if beat.stock == 1 else f"one {beat.space}"
        contest = _contest(beat, line.hero)
        if not contest:
            return f"{beat.player} buys {card} for {beat.price:,}" * (_winner(line) == beat.player)
        words = f"{beat.player} buys {card} for {beat.price:,}, {contest}"
        return words if beat.stock == 1 else f"{words}, but that is not the last"
    if beat.money < beat.price and line.hero in beat.totals:
        return f"{beat.player} has {beat.money:,}, and cannot pay {beat.price:,} for {beat.space}"
    return ""


def _sale(line: Line, index: int, bowls: set[str]) -> str:
    beat = line.beats[index]
    cards = cards_text(beat.choice, beat.space)
    sale, money = f"{cards} at {beat.price:,}", beat.money + beat.choice * beat.price
    offers = [
        later
        for later in line.beats[index:]
        if (later.kind, later.player) == (Kind.BUY, beat.player) and later.space in bowls
    ]
    if not offers:
        return ""
    if beat.player == line.hero:
        return f"you sell {sale}, and so have {money:,}"
    return f"{beat.player} sells {sale}, and so has {money:,}"


def _other(line: Line, index: int, position: Position, won: bool) -> str:
    beat, hero = line.beats[index], line.hero
    if beat.kind is Kind.THROW and not won and beat.choice and beat.choice != Outcome(MISS):
        chip = "bonus throw" if beat.space else "next chip"
        return f"{beat.player}'s {chip} {landing_text(beat.choice, hero)}"
    if beat.kind is Kind.OUTCOME:
        chip, aim = line.beats[index - 2].choice, line.beats[index - 1].choice
        throw = f"your {'bonus' if beat.space else 'next'} throw is the {chip} with aim {aim}"
        landing = landing_text(beat.choice, hero)
        lands = f"{'it' if len(beat.options) == 1 else 'say it'} {landing}"
        return (
            f"{throw}; {lands}" if won else f"no second throw helps; say {throw}, and it {landing}"
        )
    if beat.kind is Kind.KEEP:
        return _draw(beat, position, won)
    if beat.kind is Kind.RECIPE:
        return f"the recipe that you reserve can be {recipe_text(beat.choice)}"
    if beat.kind is Kind.COOK and won and beat.player == hero:
        return f"you cook {meal_text(beat.choice)}"
    return ""


def _draw(keep: Beat, position: Position, won: bool) -> str:
    if not won:
        return f"you may draw nothing but {listed(keep.options)}"
    if None in keep.options:
        return ""
    wanted = listed(keep.options, "or")
    others = sum(card not in keep.options for card in position.deck)
    if keep.draw > len(position.deck):
        return f"you are sure to draw {wanted}, and keep {keep.choice}"
    few = f"only {others} that {'is' if others == 1 else 'are'}" if others else "none that is"
    words = f"you draw {counted(keep.draw, 'card')}, and the deck has {few} not {wanted}"
    return f"{words}; {'say ' * (len(keep.options) > 1)}you keep {keep.choice}"


def _defeat(line: Line, position: Position) -> str:
    if rival := _winner(line):
        return f"{rival} cooks {meal_text(line.beats[-1].choice)} before you, and wins"
    if not line.lacking:
        taken = [beat for beat in line.beats if beat.kind is Kind.COOK and beat.choice.menu]
        if taken and taken[0].player != line.hero:
            return f"{taken[0].player} cooks {meal_text(taken[0].choice)} before you can"
        return "no third recipe is within your reach"
    card = line.lacking[0]
    if not position.market.get(card):
        return f"you still lack {card}, and the market has none"
    if any(beat.space == card and line.hero in beat.totals for beat in line.beats):
        return f"you still lack {card}"
    return f"you still lack {card}, and have no chip in its bowl"
