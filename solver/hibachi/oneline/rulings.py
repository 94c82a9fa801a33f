"""Rulings in one line: an action space, a bowl and a cooking phase. Both engines make each one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules import limits
from rules.boxes import Boxes, box_for
from rules.english import counted, listed, quoted
from rules.errors import BadInput
from rules.hibachi.box import HibachiBox
from rules.hibachi.catalogue import catalogue
from rules.hibachi.components import (
    ACTIONS,
    BONUS_INGREDIENT,
    BONUS_THROW,
    HEAD_CHEF,
    MISS,
    RESERVE,
    THROWS,
    Chip,
    Edition,
)
from rules.hibachi.engine import chilies
from rules.hibachi.engine.bowls import Offer, Selling
from rules.hibachi.engine.chips import bids_text
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.log import Log
from rules.hibachi.files.plausibility import too_many_chilies
from rules.hibachi.game import GAME
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.steps import Step
from rules.reading.players import PLAYER_COUNTS
from rules.reading.words import fold, one_of
from rules.record import Record
from rules.ruling import Event
from solver.budget import Budget
from solver.crosscheck import adjudicate
from solver.hibachi.oneline import phrases
from solver.hibachi.oneline.cooking import cooking_ruling
from solver.hibachi.oneline.phrases import THROWN_AT, Answer, Facts
from solver.oneline.names import misspelling
from solver.oneline.ruling import QuickRuling
from solver.oneline.statements import by_player, read
from solver.oneline.words import Statement


class _Default(str):
    """A default that gives way to a box, as the same word from a caller does not."""


_UNSAID = _Default("fixed")

_REWARDS = {
    BONUS_THROW: "{player} may throw one more chip.",
    BONUS_INGREDIENT: "{player}'s highest chip there is the {highest}, "
    "so they draw {cards} and keep {kept}.",
    RESERVE: "{player} takes the top recipe, if there is one, and only they can cook it.",
}


def action(
    space: str,
    players: Sequence[str],
    *,
    head_chef: str | None = None,
    edition: str | None = None,
    box: Boxes = None,
    budget: Budget | None = None,
) -> QuickRuling:
    """Who wins an action space, and what they get.

    `players` are clockwise, each like `red 300 200`. A further space among them heads its own.
    In the retail edition `miss` is such a space, and the ruling says who takes chilies.
    """
    own: HibachiBox = box_for("hibachi", box).with_edition(edition)
    parts = own.components
    if parts.edition is not Edition.RETAIL and MISS in map(fold, (space, *players)):
        raise BadInput(f"a miss earns nothing in the prototype: {phrases.NEEDS_RETAIL}")
    statements = read([space, *players], phrases.grammar("action", parts), phrases.read_thrower)
    placed = list(_under_headings(statements))
    given = by_player(placed)
    words, chef = phrases.seated(given, parts, head_chef)
    for each in THROWN_AT:  # a space that lists everyone shows how they sit
        seats = tuple(words.player(statement.name) for statement, facts in placed if each in facts)
        if sorted(seats) == sorted(words.players):
            words, chef = replace(words, players=seats), chef or words.players[0]
            break
    chips = _chips(given, {each: each for each in THROWN_AT})
    position = Position(words.players, chef, phase=Phase.ACTIONS, chips=chips, components=parts)
    held = {name: facts.get("chilies", 0) for name, facts in given.items()}
    position = replace(
        own.equip(position), deck=parts.ingredients, recipe_deck=parts.recipes[:1], chilies=held
    )
    steps, now = [], next_decision(position, Log())
    while now[0].phase is Phase.ACTIONS and (turn := now[1]):
        steps.append(list(turn.options())[-1])  # any would do, but for a bonus throw
        now = next_decision(turn.take(steps[-1], Log()), Log())
    checked = adjudicate(Record(GAME, position, tuple(steps)), budget=budget)
    spaces: list[dict[str, Any]] = []
    events = []
    for event in checked.ruling.events:
        known = event.figures
        if event.rule == "action":
            spaces.append({"space": known["space"], "winner": known["player"]})
            spaces[-1]["totals"] = known["totals"]
        elif event.rule == BONUS_INGREDIENT:
            spaces[-1]["cards"] = known["drawn"]
        if event.rule in _REWARDS:
            cards = known.get("drawn", 0)
            amounts = {"cards": counted(cards, "card"), "kept": "one" if cards > 1 else "it"}
            events.append(Event(event.rule, _REWARDS[event.rule].format(**known, **amounts)))
        elif event.rule in ("action", "chef-order", HEAD_CHEF, chilies.EARN):
            events.append(Event(event.rule, event.text))
    winners = {each["space"]: each["winner"] for each in spaces}
    figures = {"spaces": spaces, "head_chef": winners.get(HEAD_CHEF, position.head_chef)}
    if position.is_retail:
        figures["chilies"] = dict(checked.ruling.position.chilies)
    notes = statements[0][0].notes
    if position.chips_on(MISS):
        notes.append(f"The supply is taken to have {chilies.in_words(chilies.supply(position))}.")
    if len(spaces) > 1 and BONUS_THROW in winners:
        notes.append("The later spaces are ruled on as given: a bonus throw may change them.")
    if len(spaces) > 1 and len(given) > 2 and any(e.rule == "chef-order" for e in events):
        notes.append(f"The seats are taken to be {listed(words.players)}, clockwise.")
    ruling = _before_cooking(QuickRuling.of(checked, figures, events))
    ruling = ruling.compared("illegal step", None, checked.ruling.illegal)
    return ruling.with_remarks(statements, [*_chip_warnings(position), *_chili_warnings(position)])


def _before_cooking(ruling: QuickRuling) -> QuickRuling:
    """The ruling without the retail grounds of the phases into which its record runs on."""
    later = (chilies.COOK, "retail-setup")
    return replace(ruling, rests_on=tuple(b for b in ruling.rests_on if b.rule not in later))


def _under_headings(
    statements: Sequence[tuple[Statement, Facts]],
) -> Iterator[tuple[Statement, Facts]]:
    """Each player's statement, with its chips on the space that was last named alone."""
    space = ""
    for statement, facts in statements:
        own = [each for each in THROWN_AT if each in facts]
        if space and HEAD_CHEF in own:
            raise statement.error(
                "that could be the head chef or the space; "
                "write `red is head chef`, or give the space an argument of its own"
            )
        if not statement.name:
            space = facts["space"]
        elif space and own not in ([], [space]):
            raise BadInput(
                f"{quoted(statement.typed)} comes under {space}, but names {listed(own)}"
            )
        elif (chips := facts.pop("")) and not space:
            raise BadInput(
                f"{quoted(statement.typed)} needs a space first: {listed(ACTIONS, 'or')}"
            )
        elif not (space or own or facts) and (near := misspelling([statement.name], ACTIONS)):
            raise BadInput(near)
        elif any(None in facts.get(each, ()) for each in ACTIONS) or (
            None in chips and space != MISS
        ):
            raise statement.error(phrases.FACE_UP)
        else:
            yield statement, facts | {space: chips + facts.get(space, [])}


def _chips(given: Mapping[str, Facts], spaces: Mapping[str, str]) -> dict[str, tuple[Chip, ...]]:
    """The chips on each space. `spaces` has the key under which a player's facts list them."""
    chips = {
        space: tuple(Chip(name, value) for name in given for value in given[name].get(key, ()))
        for space, key in spaces.items()
    }
    thrown = Counter(chip for there in chips.values() for chip in there)
    if not thrown:
        raise BadInput("there are no chips; give them after a name, as in `red 600 100`")
    if twice := [chip for chip, count in thrown.items() if count > 1 and chip.value]:
        raise BadInput(f"a player has one chip of each value, but {twice[0]} is given twice")
    return chips


def _chip_warnings(position: Position) -> Iterator[str]:
    """A warning if there are more chips than a round's throws and one bonus throw."""
    thrown = Counter(chip.owner for there in position.chips.values() for chip in there)
    players = len(position.players)
    extra = {name: count - THROWS[players] for name, count in thrown.items()}
    if sum(max(0, count) for count in extra.values()) > 1:
        many = listed(f"{name} has {thrown[name]}" for name in thrown if extra[name] > 0)
        yield (
            f"too many chips: {many}, but {players} players throw {THROWS[players]} each, "
            "and there is one bonus throw"
        )


def bowl(
    players: Sequence[str],
    *,
    stock: int | None = None,
    sells: Sequence[str] = (),
    money: Sequence[str] = (),
    head_chef: str | None = None,
    sale_price: str = _UNSAID,
    edition: str | None = None,
    box: Boxes = None,
    budget: Budget | None = None,
) -> QuickRuling:
    """One bowl's sale price and offers, supposing that everyone buys unless they pass or cannot.

    `players` are clockwise, each like `red 600 100`. `sells` has items like `black` or `black 2`,
    and `money` items like `red 600`. Unless they are given, the stock and the money never run out.
    """
    own: HibachiBox = box_for("hibachi", box).with_edition(edition)
    parts = own.components
    statements = read(players, phrases.grammar("bowl", parts), phrases.read_bidder)
    given = by_player(statements)
    words, chef = phrases.seated(given, parts, head_chef)
    if len({key for facts in given.values() for key in facts if re.match(phrases.CARD, key)}) > 1:
        raise BadInput("two ingredients are named; rule on one bowl at a time")
    for name, key, amount in phrases.read_amounts(words, sells=sells, money=money):
        if given.setdefault(name, {}).setdefault(key, amount) != amount:
            raise BadInput(f"{name}'s `{key}` is given twice")
    if len(stocks := {stock, *(facts.get("stock") for facts in given.values())} - {None}) > 1:
        raise BadInput("the stock is given twice")
    stock = next(iter(stocks), None)
    given.pop("", None)
    card = "meat" if "meat" in parts.ingredients else parts.ingredients[0]  # any would do
    chips = _chips(given, {card: "chips"})
    position = Position(
        words.players,
        chef,
        phase=Phase.BOWLS,
        progress=Progress(Stage.REVEAL, card),
        money={p: given.get(p, {}).get("money", limits.MONEY // 2) for p in words.players},
        hands={name: (card,) * facts.get("sells", 0) for name, facts in given.items()},
        market={card: len(chips[card]) if stock is None else stock},
        chips=chips,
        components=parts,
    )
    position = own.equip(position)
    if sale_price is not _UNSAID:
        readings = catalogue().options["sale_price"].values
        position = GAME.with_option(
            position, "sale_price", one_of("sale price", sale_price, readings)
        )
    steps = tuple(_bowl_steps(position, given))
    checked = adjudicate(Record(GAME, position, steps), budget=budget)
    figures: dict[str, Any] = {"sale_price": 0, "sales": [], "offers": []}
    events = [e for event in checked.ruling.events for e in _bowl_events(event, given, figures)]
    if not figures["offers"]:
        lacking = "no chips are left" if position.market else "the market has no card"
        events.append(Event("purchase", f"Nobody can buy, because {lacking}."))
    warnings = [*_answer_warnings(given, figures), *_chip_warnings(position)]
    cards, most = (stock or 0) + sum(map(len, position.hands.values())), max(parts.cards.values())
    if cards > most:
        warnings.append(f"{cards} cards are sold or in stock, but the box has {most} of one kind")
    ruling = _before_cooking(QuickRuling.of(checked, figures, events))
    unfinished = checked.ruling.illegal or checked.ruling.position.phase is Phase.BOWLS
    ruling = ruling.compared("the bowl is finished", True, not unfinished)
    return ruling.with_remarks(statements, warnings)


def _bowl_steps(position: Position, given: Mapping[str, Facts]) -> Iterator[Step]:
    """The bowl's steps: sellers sell all, and buyers answer as typed if they can pay."""
    offered: Counter[str] = Counter()
    while isinstance(turn := next_decision(position, Log())[1], Selling | Offer):
        options: list[Any] = list(turn.options())
        answers = given[turn.player].get("answers", ())
        buys = isinstance(turn, Offer) and _buys(answers, offered[turn.player], turn.price)
        offered[turn.player] += isinstance(turn, Offer)
        step = options[0 if buys else -1]
        yield step
        position = turn.take(step, Log())


def _buys(answers: Sequence[Answer], earlier: int, price: int) -> bool:
    """Whether a player takes an offer at `price`, after `earlier` offers to them.

    The last answer stands, unless it has a limit: one who `passes once` buys after that.
    """
    in_order = [answer for answer in answers for _ in range(answer.times or 1)]
    if priced := [answer for answer in answers if answer.price == price]:
        return priced[0].buys
    if earlier < len(in_order) and not in_order[earlier].price:
        return in_order[earlier].buys
    return not answers or answers[-1].buys != bool(answers[-1].times or answers[-1].price)


def _bowl_events(
    event: Event, given: Mapping[str, Facts], figures: dict[str, Any]
) -> Iterator[Event]:
    """A confirmed event, reworded without the placeholder card and money. It fills `figures`."""
    known, rule = event.figures, event.rule
    player, price = known.get("player", ""), known.get("price", 0)
    if rule == "sale" and "totals" in known:
        figures["sale_price"] = price
        yield Event(rule, f"A card sells for {price:,}: {bids_text(known)}.")
    elif rule == "sale" and player:
        figures["sales"].append({"player": player, "count": known["count"], "price": price})
        yield Event(rule, f"{player} sells {counted(known['count'], 'card')} at {price:,}.")
    elif rule == "seller-leaves":
        yield Event(rule, f"{player}'s chips leave the bowl.")
    elif rule == "chef-order":
        yield Event(rule, event.text)
    elif "bought" in known:
        offer = {"player": player, "price": price}
        offer |= {"affordable": rule != "afford"} if "money" in given[player] else {}
        yield Event("purchase", f"{player} is offered a card for {price:,}: {bids_text(known)}.")
        if rule == "afford":
            yield Event(rule, f"{player} has {known['money']:,}, and must decline.")
        elif not known["bought"]:
            offer["passes"] = True
            yield Event(rule, f"{player} passes.")
        figures["offers"].append(offer)


def _answer_warnings(given: Mapping[str, Facts], figures: Mapping[str, Any]) -> Iterator[str]:
    for name, facts in given.items():
        prices = [offer["price"] for offer in figures["offers"] if offer["player"] == name]
        answers = facts.get("answers", [])
        if answers == [Answer(False, None, None)] and len(prices) > 1:
            yield (
                f"{name} is read as passing every offer, and not only the one at {prices[0]:,}; "
                "write `passes all` or `passes once`"
            )
        for answer in answers:
            if answer.price not in (None, *prices) or (answer.buys and not prices):
                at = f" for {answer.price:,}" if answer.price else ""
                yield f"{name} is never offered a card{at}"
        for sale in figures["sales"]:
            if sale["player"] == name and facts.get("sells at", sale["price"]) != sale["price"]:
                yield f"{name} sells at {sale['price']:,}, and not at {facts['sells at']:,}"


def cook(
    players: Sequence[str],
    *,
    menu: Sequence[str] = (),
    head_chef: str | None = None,
    edition: str | None = None,
    box: Boxes = None,
    budget: Budget | None = None,
) -> QuickRuling:
    """Who can cook what, in turn order, and who can force a third recipe first.

    `players` are clockwise, each like `red: cooked 2; holds egg meat rice; reserved egg+fish+rice`.
    """
    own: HibachiBox = box_for("hibachi", box).with_edition(edition)
    parts = own.components
    reader = partial(phrases.read_cook, components=parts)
    statements = read(players, phrases.grammar("cook", parts), reader)
    statements += [phrases.read_menu(typed, parts) for typed in menu]
    given = by_player([(statement, facts) for statement, facts in statements if statement.name])
    words, chef = phrases.seated(given, parts, head_chef)
    by_key: dict[str, Any] = {
        key: {name: facts[key] for name, facts in given.items() if key in facts}
        for key in ("cooked", "hands", "chilies", "reserved")
    }
    shown = phrases.within_limit([r for _, facts in statements for r in facts.get("menu", ())])
    position = Position(
        words.players, chef, phase=Phase.COOKING, menu=shown, components=parts, **by_key
    )
    ruling = cooking_ruling(own.equip(position), list(given), budget or Budget())
    return ruling.with_remarks(statements, _card_warnings(position))


def _chili_warnings(position: Position) -> Iterator[str]:
    return (warning for _, warning in too_many_chilies(position))


def _card_warnings(position: Position) -> Iterator[str]:
    box, menu = position.components, len(position.menu)
    for name, count in position.cards_outside_deck.items():
        if count > box.cards[name]:
            yield f"the hands have {count} {name} cards, but the box has {box.cards[name]}"
    yield from _chili_warnings(position)
    if menu > (most := max(map(box.menu_size, PLAYER_COUNTS))):
        yield f"the menu has {menu} recipes, but a game shows at most {most}"
    recipes = menu + sum(map(len, position.reserved.values())) + sum(position.cooked.values())
    if recipes > len(box.recipes):
        yield f"there are {recipes} recipes in all, but the box has {len(box.recipes)}"
