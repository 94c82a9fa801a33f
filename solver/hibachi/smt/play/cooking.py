"""The transitions of the cooking phase and the reset."""

from rules.hibachi.steps import Cook, Deal, Show, Stop
from solver.hibachi.smt import cards, recipes, setup
from solver.hibachi.smt.cards import Cards, Draw
from solver.hibachi.smt.chips import UNTHROWN, Slot
from solver.hibachi.smt.play import deck_order, decks, printed
from solver.hibachi.smt.play.state import At, State, Variables
from solver.hibachi.smt.play.step_terms import StepTerms
from solver.hibachi.smt.play.transition import AwardTerms, Transition
from solver.hibachi.smt.recipes import ON_MENU, SERVED
from solver.hibachi.smt.seats import Who, clockwise, holds_for, of, seat_of, seated
from solver.smt.figures import Statement, item_at
from solver.smt.terms import Bool, Num, all_of, any_of, at_most, choose, count, num


def winners(state: State) -> Who:
    return tuple(map(recipes.third_recipe, state.cooked))


def cook(variables: Variables, state: State, step: StepTerms) -> Transition:
    who, used_menu = state.actor, state.used_menu > 0
    hand = tuple(of(who, held) for held in zip(*state.hands, strict=True))
    says_reserved, chilies = step.says_reserved > 0, variables.chilies_of(state, who)
    named = step.names(variables)
    meal = recipes.cook(
        state.recipe_cards, named, says_reserved, who, used_menu, hand, chilies, step.chili_for
    )
    cooks = step.is_a(Cook) & step.by(who) & meal.legal
    following = clockwise(who)
    after = decks.moved(state, cooks, meal.used, SERVED)._replace(
        at=choose(~cooks & holds_for(following, state.chef), At.SHOW, At.COOK),
        player=choose(cooks, state.player, seat_of(following)),
        used_menu=count([cooks & (used_menu | meal.from_menu)]),
        hands=tuple(
            cards.either(cooks & is_it, meal.hand, old)
            for is_it, old in zip(who, state.hands, strict=True)
        ),
        chilies=tuple(
            old.minus(choose(cooks & is_it, meal.paid.chilies, 0))
            for is_it, old in zip(who, state.chilies, strict=True)
        ),
        discards=cards.plus(state.discards, cards.either(cooks, cards.less(hand, meal.hand))),
        cooked=tuple(
            old + count([cooks & is_it]) for is_it, old in zip(who, state.cooked, strict=True)
        ),
    )
    able = recipes.can_cook(state.recipe_cards, who, used_menu, hand, chilies)
    name, cooked = printed.player(variables, who), of(who, after.cooked)
    recipe = {"recipe": decks.recipe_named(variables, meal.used), "reserved": ~meal.from_menu}
    paid = {
        "player": name,
        "recipe": recipe["recipe"],
        "ingredients": printed.card_list(variables, meal.paid.replaced),
        "paid": meal.paid.chilies,
        "chilies": of(who, after.chilies),
    }
    return Transition(
        after,
        consumes=cooks | (step.is_a(Stop) & step.by(who)),
        choice=able,
        who=who,
        award=AwardTerms(cooks, who, count([~meal.from_menu])),
        then=[
            Statement("chili-cook", paid, cooks & (meal.paid.chilies > 0)),
            Statement("cook", {"player": name, **recipe, "cooked": cooked}, cooks),
            Statement("cook", {"player": name, "able": able}, ~cooks),
        ],
    )


def show(variables: Variables, state: State, step: StepTerms) -> Transition:
    """The transition that fills a gap in the menu, or passes the token and returns the chips."""
    players, top = len(state.money), decks.next_recipe(variables, state, step)
    on_menu = count(card.place.eq(ON_MENU) for card in state.recipe_cards)
    shows = (on_menu < setup.menu_size(variables.position)) & top.any_left
    passer = choose(state.options.rotation > 0, state.began_by, state.head_chef)
    chef = seat_of(clockwise(seated(passer, players)))
    after = decks.moved(state, shows, top.taken, ON_MENU)._replace(
        at=choose(shows, At.SHOW, At.DEAL),
        head_chef=choose(shows, state.head_chef, chef),
        began_by=choose(shows, state.began_by, chef),
        slots=tuple(
            Slot(owner, choose(shows, value, 0), choose(shows, place, UNTHROWN))
            for owner, value, place in state.slots
        ),
    )
    names = variables.position.players
    passed = {"player": item_at(chef, names), "after": item_at(passer, names)}
    statements = [
        Statement("reset", {"recipe": decks.recipe_named(variables, top.taken)}, shows),
        Statement("reset", passed, ~shows),
    ]
    return Transition(
        after, shows & step.is_a(Show) & top.named, shows & top.choice, then=statements
    )


def deal(variables: Variables, state: State, step: StepTerms) -> Transition:
    length = num(setup.market_deal(variables.position))
    drawn = decks.draw(state, length)
    some_left = (drawn.extra > 0) & (drawn.extra < cards.size(drawn.pool, length))
    choice = some_left & ~at_most(1, (kind > 0 for kind in drawn.pool))
    only = tuple(choose(kind < drawn.extra, kind, drawn.extra) for kind in drawn.pool)
    dealt = cards.either(choice, step.cards, cards.plus(drawn.sure, only))
    after = decks.after_drawing(state, drawn, dealt)._replace(
        at=num(At.THROW),
        market=cards.plus(state.market, dealt),
        order=deck_order.without_top(state.order, length),
    )
    consumes = (
        step.is_a(Deal) & any_of(cards.can_bring(drawn)) & _can_come(drawn, length, step.cards)
    )
    most = printed.by_ingredient(variables, cards.plus(drawn.sure, only))
    sure = printed.by_ingredient(variables, drawn.sure)
    pending = {"drawn": decks.drawn_in_all(drawn), "most": most, "sure": sure}
    listed = printed.card_list(variables, dealt)
    statements = [decks.running_out(state, length, drawn), Statement("reset", {"cards": listed})]
    return Transition(after, consumes, choice, pending=pending, then=statements)


def _can_come(drawn: Draw, length: Num, named: Cards) -> Bool:
    within = all_of(
        (copies >= sure) & (copies <= sure + pool)
        for copies, sure, pool in zip(named, drawn.sure, drawn.pool, strict=True)
    )
    return within & cards.size(cards.less(named, drawn.sure), length).eq(drawn.extra)
