"""The awards, events, choices and reasons that Z3's values stand for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.hibachi import steps
from rules.hibachi.components import CHIP_VALUES, MISS, recipe_text
from rules.hibachi.steps import TABLE, Step
from rules.ruling import Award, Choice, Event, Illegal
from solver.hibachi.smt.play.interpreter import Figures, Interpreter, Result
from solver.hibachi.smt.play.state import At

# The rule of each decision, and what is waited for.
_DECISIONS = {
    At.THROW: ("throw", "throw a chip"),
    At.ACTION: ("action", "give the value of a `?` chip"),
    At.BONUS_THROW: ("bonus-throw", "take or decline the bonus throw"),
    At.KEEP: ("bonus-ingredient", "keep a card"),
    At.RESERVE: ("reserve", "name the recipe that they reserve"),
    At.OPEN: ("bowl-order", "open a bowl"),
    At.PRICE: ("sale", "give the value of a `?` chip"),
    At.SALE: ("sale", "sell or keep their cards"),
    At.OFFER: ("purchase", "buy or decline"),
    At.COOK: ("cook", "cook or stop"),
    At.SHOW: ("reset", "show a recipe"),
    At.DEAL: ("reset", "deal the market"),
}
_RULES_OF: dict[type[Step], tuple[str, ...]] = {
    steps.Throw: ("throw", "bonus-throw"),
    steps.DeclineThrow: ("bonus-throw",),
    steps.Keep: ("bonus-ingredient",),
    steps.Reserve: ("reserve",),
    steps.Open: ("bowl-order",),
    steps.Sell: ("sale",),
    steps.Buy: ("purchase",),
    steps.Decline: ("purchase",),
    steps.Cook: ("cook",),
    steps.Stop: ("cook",),
    steps.Show: ("reset",),
    steps.Deal: ("reset",),
}
_TO_NAME = {At.RESERVE: "reserves RECIPE", At.SHOW: "shows RECIPE"}
_VIOLATIONS = {
    "knock": "a chip that it knocks is not there to be knocked",
    "afford": "that is more than they have",
    "seller-leaves": "they have no chip in that bowl",
    "reserve": "another player has reserved that recipe",
    "chili-cook": "they have too few cards and chilies to pay for that",
}
_AWARDS = {
    At.ACTION: ("action", "", "{to} wins {name} with {amount}."),
    At.PRICE: ("sale", "price ", "The price of {name} is {amount}."),
    At.SALE: ("sale", "sale ", "{to} sells {name} for {amount} in all."),
    At.OFFER: ("purchase", "purchase ", "{to} buys {name} for {amount}."),
    At.COOK: ("cook", "cook ", "{to} cooks {name}."),
}
# By the rule of a statement: the award, the figure that is its amount, and the sentence.
_CHILI_AWARDS = {
    "chili-earn": (
        "chilies earned",
        "taken",
        "For missing, {player} takes {taken} of the chilies.",
    ),
    "chili-cook": ("chilies paid", "paid", "{player} pays {paid} of their chilies for {recipe}."),
}


def award(
    interpreter: Interpreter, at: At, step: Step | None, to: str | None, amount: int
) -> Award:
    name = recipe_text(step.recipe) if at is At.COOK and isinstance(step, steps.Cook) else None
    return Award(0, _AWARDS[at][1] + (name or _space(interpreter)), to, amount)


def event(at: At, won: Award, step: int) -> Event:
    rule, prefix, text = _AWARDS[at]
    name = won.what.removeprefix(prefix)
    return Event(rule, text.format(to=won.to, name=name, amount=won.amount), step=step)


def chili_awards(
    statements: Sequence[tuple[str, Figures]], step: int
) -> Iterator[tuple[Award, Event]]:
    """An award and its event for each statement in which chilies change hands."""
    for rule, figures in statements:
        if rule in _CHILI_AWARDS:
            what, amount, text = _CHILI_AWARDS[rule]
            if figures[amount]:
                won = Award(0, what, figures["player"], figures[amount])
                yield won, Event(rule, text.format(**figures), step=step)


def choice(interpreter: Interpreter, stop: Result) -> Choice:
    rule, task = _DECISIONS[interpreter.at]
    options = [
        str(step).replace(f" -> {MISS}", " -> SPACE")
        for step in (_candidates(interpreter, stop.who) if stop.who else ())
        if interpreter.attempt(step).consumes
    ]
    if interpreter.at is At.DEAL:
        sure: list[str] = sorted(Counter(stop.pending["sure"]).elements())
        options.append(str(steps.Deal((*sure, *["CARD"] * (stop.pending["drawn"] - len(sure))))))
    elif interpreter.at in _TO_NAME:
        options.append(_TO_NAME[interpreter.at])
    player = stop.who or TABLE
    return Choice(player, rule, f"{player} must {task}", tuple(options), stop.pending)


def illegal(number: int, step: Step, waiting: Choice, violations: Sequence[str]) -> Illegal:
    own = _RULES_OF[type(step)]
    in_turn = waiting.rule in own and waiting.player == step.player
    rule = violations[0] if violations and waiting.rule in own else waiting.rule
    cause = _VIOLATIONS[rule] if rule in violations else waiting.text
    if in_turn and rule not in violations:
        cause = "that is not one of the options"
    also = frozenset({*violations, *own, waiting.rule} - {rule})
    return Illegal(number, rule, f"{step.player} {step}, but {cause}", also)


def _candidates(interpreter: Interpreter, player: str) -> Iterator[Step]:
    """Steps that might be options. Z3 says which of them are."""
    variables, at = interpreter.variables, interpreter.at
    names = variables.position.components.ingredients
    if at in (At.THROW, At.BONUS_THROW):
        yield from (steps.Throw(player, value, MISS) for value in CHIP_VALUES)
        yield steps.DeclineThrow(player)
    elif at in (At.KEEP, At.OPEN):
        yield from ((steps.Keep if at is At.KEEP else steps.Open)(player, name) for name in names)
    elif at is At.SALE:
        hand = variables.state.hands[interpreter.values[variables.state.player]]
        held = interpreter.values[hand[interpreter.values[variables.state.space]]]
        yield from (steps.Sell(player, _space(interpreter), count) for count in range(held + 1))
    elif at is At.OFFER:
        price = interpreter.attempt(None).award[2]
        yield from (kind(player, _space(interpreter), price) for kind in (steps.Buy, steps.Decline))
    elif at is At.COOK:
        now = variables.read(interpreter.values)
        yield from (steps.Cook(player, recipe) for recipe in dict.fromkeys(now.menu))
        yield from (steps.Cook(player, each, True) for each in dict.fromkeys(now.reserved[player]))
        yield steps.Stop(player)


def _space(interpreter: Interpreter) -> str:
    return interpreter.variables.spaces[interpreter.values[interpreter.variables.state.space]]
