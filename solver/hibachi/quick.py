"""Rulings in one line: a bowl's prices, and a cooking phase. Both engines make each one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules import limits
from rules.errors import BadInput, NoVerdict
from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import recipe_text
from rules.hibachi.engine import outlook
from rules.hibachi.engine.bowls import Offer, Selling
from rules.hibachi.engine.chips import chef_order, standings, tie_break
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.log import Log
from rules.hibachi.game import GAME
from rules.hibachi.model import Options, Phase, Position, Progress, Stage
from rules.hibachi.steps import Buy, Cook, Sell, Step
from rules.reading.words import counted, listed, one_of
from rules.record import Record
from rules.ruling import Event
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.hibachi import quick_phrases as phrases
from solver.quick import QuickRuling
from solver.solving import Crosscheck

_BOWL = "meat"  # any would do


def bowl(
    players: Sequence[str],
    *,
    stock: int | None = None,
    sells: Sequence[str] = (),
    money: Sequence[str] = (),
    head_chef: str | None = None,
    sale_price: str = "fixed",
    budget: Budget | None = None,
) -> QuickRuling:
    """One bowl's sale price and offers, supposing that everyone buys what they can afford.

    `players` are clockwise, each like `red 600 100`. `sells` has items like `black` or `black 2`,
    and `money` items like `red 600`. Unless they are given, the stock and the money never run out.
    """
    bidders = phrases.read_bidders(players)
    words = phrases.seated([name for name, _ in bidders])
    chips = tuple(chip for _, own in bidders for chip in own)
    sold = phrases.read_amounts(sells, words, limits.CARDS, default=1)
    purses = phrases.read_amounts(money, words, limits.MONEY)
    if not chips:
        raise BadInput("the bowl has no chips; give them after a name, as in `red 600 100`")
    readings = catalogue().options["sale_price"].values
    position = Position(
        words.players,
        words.player(head_chef) if head_chef else "",
        phase=Phase.BOWLS,
        progress=Progress(Stage.REVEAL, _BOWL),
        money={player: purses.get(player, limits.MONEY // 2) for player in words.players},
        hands={player: (_BOWL,) * count for player, count in sold.items()},
        market={_BOWL: len(chips) if stock is None else stock},
        chips={_BOWL: chips},
        options=Options(sale_price=one_of("sale price", sale_price, readings)),
    )
    turns = list(_through_the_bowl(position))
    checked = adjudicate(Record(GAME, position, tuple(step for _, step in turns)), budget=budget)
    price = checked.ruling.events[0].figures["price"]
    figures = {
        "sale_price": price,
        "sales": [
            {"player": step.player, "count": step.count, "price": turn.price}
            for turn, step in turns
            if isinstance(step, Sell)
        ],
        "offers": [
            {"player": turn.player, "price": turn.price}
            | ({"affordable": isinstance(step, Buy)} if turn.player in purses else {})
            for turn, step in turns
            if isinstance(turn, Offer)
        ],
    }
    opening = Event("sale", f"A card sells for {price:,}: {standings(position, _BOWL)}.")
    events = (opening, *(event for turn, step in turns for event in _explained(turn, step)))
    if not figures["offers"]:
        lacking = "no chips are left" if position.market else "the market has no card"
        events += (Event("purchase", f"Nobody can buy, because {lacking}."),)
    rests_on = checked.ruling.rests_on
    return QuickRuling(
        figures, events, checked.record, checked.crosscheck, checked.doubts, rests_on
    )


def _through_the_bowl(position: Position) -> Iterator[tuple[Selling | Offer, Step]]:
    """Sellers sell all that they hold, and buyers buy if they can."""
    while isinstance(turn := next_decision(position, Log())[1], Selling | Offer):
        options: list[Any] = list(turn.options())
        step = options[-1] if isinstance(turn, Selling) else options[0]
        yield turn, step
        position = turn.take(step, Log())


def _explained(turn: Selling | Offer, step: Step) -> Iterator[Event]:
    player, position = turn.player, turn.position
    if isinstance(step, Sell):
        yield Event("sale", f"{player} sells {counted(step.count, 'card')} at {turn.price:,}.")
        if any(chip.owner == player for chip in position.chips_on(_BOWL)):
            yield Event("seller-leaves", f"{player}'s chips leave the bowl.")
        return
    if tie := tie_break(position, _BOWL):
        yield Event("chef-order", tie)
    totals = standings(position, _BOWL)
    yield Event("purchase", f"{player} is offered a card for {turn.price:,}: {totals}.")
    if not isinstance(step, Buy):
        yield Event("afford", f"{player} has {position.money[player]:,}, and must decline.")


def cook(
    players: Sequence[str],
    *,
    menu: Sequence[str] = (),
    head_chef: str | None = None,
    budget: Budget | None = None,
) -> QuickRuling:
    """Who can cook what, in turn order, and who can force a third recipe first.

    `players` are clockwise, each like `red: cooked 2; holds egg meat rice; reserved egg+fish+rice`.
    """
    named = phrases.split_cooks(players)
    words = phrases.seated([name for name, _ in named])
    facts = {name: phrases.read_cook(text, words) for name, text in named}
    by_player: dict[str, Any] = {
        key: {name: said[key] for name, said in facts.items() if key in said}
        for key in ("cooked", "hands", "reserved")
    }
    position = Position(
        words.players,
        words.player(head_chef) if head_chef else "",
        phase=Phase.COOKING,
        menu=phrases.read_recipes(menu, words),
        **by_player,
    )
    cooks = [outlook.prospect(position, name) for name in chef_order(position) if name in facts]
    endings = outlook.endings(position)
    winner = outlook.sure_winner(endings)
    figures = {"winner": winner, "players": [_cook_figures(position, each) for each in cooks]}
    events = (*(_cook_event(position, each) for each in cooks), _verdict(position, endings))
    unchecked = QuickRuling(figures, events, Record(GAME, position), Crosscheck.SKIPPED)
    return _checked_by_z3(unchecked, budget or Budget())


def _cook_figures(position: Position, prospect: outlook.Prospect) -> dict[str, Any]:
    return {
        "player": prospect.player,
        "cooked": position.cooked[prospect.player],
        "menu": [recipe_text(step.recipe) for step in prospect.options if not step.reserved],
        "reserved": [recipe_text(step.recipe) for step in prospect.options if step.reserved],
        "can_reach_three": bool(prospect.winning),
    }


def _dish(step: Cook) -> str:
    name = recipe_text(step.recipe)
    return f"their reserved {name}" if step.reserved else f"{name} from the menu"


def _cook_event(position: Position, prospect: outlook.Prospect) -> Event:
    player = prospect.player
    dishes = listed(map(_dish, prospect.options)) or "nothing"
    reach = ", which is enough for a third" if prospect.winning else ""
    cooked = counted(position.cooked[player], "recipe")
    return Event("cook", f"{player} has {cooked}, and has the cards for {dishes}{reach}.")


def _verdict(position: Position, endings: outlook.Endings) -> Event:
    def told(line: Sequence[Cook]) -> str:
        return listed(f"{step.player} cooks {_dish(step)}" for step in line)

    if winner := outlook.sure_winner(endings):
        meal = listed(map(_dish, outlook.sure_meal(position, winner)))
        how = f", with {meal}" if meal else "; which meal depends on what they leave on the menu"
        return Event("third-recipe", f"{winner} wins, whatever the others do{how}.")
    if list(endings) == [None]:
        return Event("third-recipe", "Nobody can cook a third recipe in this round.")
    cases = (f"If {told(line)}, {who or 'nobody'} wins." for who, line in endings.items())
    return Event("third-recipe", "Nobody can force a third recipe.", details=tuple(cases))


def _checked_by_z3(ruling: QuickRuling, budget: Budget) -> QuickRuling:
    from solver.hibachi.kernels import differing_cook
    from solver.hibachi.smt.cooking import forced_winner

    position, ours = ruling.record.position, ruling.figures["winner"]
    try:
        theirs, step = forced_winner(position, budget), differing_cook(position, budget)
    except NoVerdict as limit:
        return replace(ruling, crosscheck=Crosscheck.UNDECIDED, doubts=(str(limit),))
    if step:
        turn = replace(position, progress=Progress(Stage.COOK, player=step.player))
        ruling = replace(ruling, record=Record(GAME, turn, (step,)))
        doubt = f"only one engine allows `{step.player}: {step}`"
    elif theirs != ours:
        doubt = f"winner: the rules engine has {ours or 'nobody'}, Z3 {theirs or 'nobody'}"
    else:
        return replace(ruling, crosscheck=Crosscheck.AGREE)
    return replace(ruling, crosscheck=Crosscheck.DISAGREE, doubts=(doubt,))
