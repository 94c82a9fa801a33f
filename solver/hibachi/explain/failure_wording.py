"""Why a throw fails, in English, for the terminal and the books alike. The hero is "you".

Where words are short, a story loses its figures, and never a step.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.english import listed, sentence, word_count
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, MISS, space_name
from solver.hibachi.explain.failure_summary import FLAWS, flaw_text, summary, what_is_sold
from solver.hibachi.explain.line import AWARD
from solver.hibachi.explain.phrases import (
    bowls_text,
    cannot_pay_text,
    cards_text,
    event_text,
    face_down_text,
    landing_text,
)
from solver.hibachi.explain.refutation import Failure, Flaw, Idle, OtherMeal, Refutation
from solver.hibachi.policy import Kind

MOST_REASON_WORDS = 60

_CHANCE = (Kind.REVEAL, Kind.THROW, Kind.OUTCOME, Kind.KEEP, Kind.RECIPE)
_IDLE = {
    Idle.SOLD_OUT: "the market has no {card}",
    Idle.NOT_ENOUGH: "buying {card} is not enough",
    Idle.NONE_TO_SPARE: "you have no {card} to spare for a sale",
}
_RISKS = {
    Flaw.RIVAL_WINS: "{can} let a rival win first",
    Flaw.RECIPE_TAKEN: "{can} let a rival cook your recipe first",
    Flaw.OUT_OF_REACH: "leaves no recipe within reach",
    Flaw.NO_STOCK: "{can} leave you without {cards}",
    Flaw.NO_BID: "{can} leave you without {cards}",
    Flaw.OUTBID: "{can} lose the {cards} to a rival",
    Flaw.CANNOT_PAY: "{can} leave you unable to pay for the {cards}",
}


def failure_clauses(failure: Failure, just_named: str = "") -> list[str]:
    """How a line is lost. The last clause states the flaw. It follows the space `just_named`."""
    hero = failure.line.hero
    clauses: list[str] = []
    for (kind, player, space), run in groupby(
        failure.events, lambda e: (e.kind, e.player, e.space)
    ):
        events = list(run)
        if kind is Kind.REVEAL:
            values = listed(event.choice for event in events)
            chips = face_down_text(player, space, len(events), "" if clauses else just_named)
            clauses.append(f"{chips} can be the {values}")
        elif kind is Kind.OPEN:
            opened = bowls_text([event.choice for event in events])
            sales = (it for it in failure.events if it.kind is Kind.SELL and it.player != hero)
            if any(sale.space == events[0].choice for sale in sales):
                clauses.append(f"as head chef, {player} opens {opened} first")
            else:
                clauses.append(
                    f"{player} opens {opened} before you can sell{what_is_sold(failure.line)}"
                )
        elif all(event.cannot_pay for event in events):
            clauses.append(cannot_pay_text(events, hero))
        else:
            clauses += (event_text(event, hero) for event in events)
    return [*clauses, flaw_text(failure)]


def short_reason(refutation: Refutation, tell_sure_landing: bool = True) -> str:
    """The one thing that goes wrong with a chip and aim, in `MOST_REASON_WORDS` words at most."""
    stories = _stories(refutation, tell_sure_landing)
    return _first_fitting(refutation, stories, _ways_out(refutation, ()))


def whole_reason(refutation: Refutation, is_repeat: bool = False) -> str:
    """A short reason that also answers each other meal bid for. A repeat has no figures."""
    stories = _stories(refutation, tell_sure_landing=True)
    ways_out = _ways_out(refutation, refutation.other_meals)
    return _first_fitting(refutation, stories[-1:] if is_repeat else stories, ways_out)


def reason_as_for(refutation: Refutation, earlier: Refutation) -> str:
    """A reason that refers to another throw, which fails in the same way by the same landing."""
    chip = f"the {earlier.chip} and " * (earlier.chip != refutation.chip)
    same = f"it then fails just as with {chip}aim {space_name(earlier.aim)}"
    story = [*_opening(refutation, tell_sure_landing=True)[:1], same]
    return _first_fitting(refutation, [_contrasted(refutation, story), story], ())


class _WayOut(NamedTuple):
    """Something else that the thrower would try, and why it is no better."""

    attempt: str
    cause: str


def _ways_out(refutation: Refutation, meals: Iterable[OtherMeal]) -> list[_WayOut]:
    told, waiting = refutation.failure, refutation.waiting
    ways = [_WayOut("waiting for a lower price", summary(waiting, told))] if waiting else []
    for wanted, failure in meals:
        cause = summary(failure, told, just_named="" if wanted[1:] else wanted[0])
        if failure.unsold:
            cause += f"; you have no {listed(failure.unsold, 'or')} to spare"
        ways.append(_WayOut(f"playing for {cards_text(wanted)}", cause))
    return ways


def _sequel(ways: Sequence[_WayOut], with_cause: int) -> list[str]:
    """That each way out fails. Only the first so many have their causes."""
    clauses = [f"{attempt} fails too: {cause}" for attempt, cause in ways[:with_cause]]
    rest = listed((way.attempt for way in ways[with_cause:]), "or")
    return clauses + [f"{rest} fails too"] * bool(rest)


def _first_fitting(
    refutation: Refutation, stories: list[list[str]], ways: Sequence[_WayOut]
) -> str:
    """The causes of the ways out are worth more than the story's figures."""
    sequels = [*(_sequel(ways, count) for count in range(len(ways), -1, -1)), []]
    versions = ([*story, *sequel] for sequel in sequels for story in stories)
    end = f"after several replies, {_flaw_clause(refutation.failure)}"
    last_resorts = [*_opening(refutation, tell_sure_landing=False), end], [end]
    clauses = next(filter(_fits, (*versions, *last_resorts)), ["the win is not forced"])
    return " ".join(map(sentence, clauses))


def _stories(refutation: Refutation, tell_sure_landing: bool) -> list[list[str]]:
    """The landing and the failure. The fullest wording comes first, and a summary last."""
    opening, failure = _opening(refutation, tell_sure_landing), refutation.failure
    thrown = failure.line.throw.choice
    is_plain = opening and not thrown.knocks and not opening[1:]
    *causes, ending = failure_clauses(failure, thrown.landing if is_plain else "")
    full = [*opening, *causes, *[ending] * (not _goes_without_saying(failure))]
    return [_contrasted(refutation, full), full, [*opening, summary(failure)]]


def _goes_without_saying(failure: Failure) -> bool:
    """Whether the last event already shows that the hero is left without a card."""
    if not failure.events:
        return False
    line, last = failure.line, failure.events[-1]
    is_lost_offer = failure.flaw in (Flaw.OUTBID, Flaw.CANNOT_PAY) and last.kind is Kind.BUY
    got_one = any(it.space == last.space for it in line.done(Kind.BUY))
    return is_lost_offer and last.space in failure.cards and not (line.has_chilies or got_one)


def _contrasted(refutation: Refutation, story: list[str]) -> list[str]:
    """With a lead-in that sets the aim apart from another that fails by the same landing."""
    if not refutation.twin:
        return story
    lead = "no landing is safe:"
    if refutation.winning:
        own = min(refutation.winning, key=lambda outcome: outcome in refutation.twin)
        landing = landing_text(own, refutation.failure.line.hero, refutation.outcomes)
        lead = f"it wins if it {landing}, but"
    return [f"{lead} {story[0]}", *story[1:]]


def long_reason(refutation: Refutation, tell_sure_landing: bool = True) -> str:
    """Why a chip and aim fail: the landings that would win, every cause, and the other attempts."""
    hero, among = refutation.failure.line.hero, refutation.outcomes
    ways_out = _ways_out(refutation, refutation.other_meals)
    wins = " or ".join(landing_text(outcome, hero, among) for outcome in refutation.winning)
    clauses = [
        *[f"it wins only if it {wins}"] * bool(wins),
        *_opening(refutation, tell_sure_landing),
        *failure_clauses(refutation.failure),
        *_sequel(ways_out, len(ways_out)),
    ]
    return " ".join(map(sentence, clauses))


def _opening(refutation: Refutation, tell_sure_landing: bool) -> list[str]:
    line, among = refutation.failure.line, refutation.outcomes
    landing = landing_text(line.throw.choice, line.hero, among)
    opening = [f"suppose it {landing}"] if len(among) > 1 else [f"it {landing}"] * tell_sure_landing
    # With a sure landing left untold, like failures on different bowls are to read the same.
    if refutation.idle and opening:
        opening.append(_IDLE[refutation.idle].format(card=line.outcome.landing))
    unsold = refutation.failure.unsold
    if opening and unsold and refutation.idle is not Idle.NONE_TO_SPARE:
        opening.append(_IDLE[Idle.NONE_TO_SPARE].format(card=listed(unsold, "or")))
    return opening


def risk_text(refutation: Refutation, is_too_high: bool) -> str:
    """What a chip risks, in a few words: `can lose the meat to a rival`, or `would`, if no luck.

    One that is below the winning chip is not blamed for a price that the winning chip makes too.
    """
    failure = refutation.failure
    line, cards = failure.line, listed(failure.cards, "or")
    landing = line.outcome.landing
    by_luck = [it for it in failure.events if it.kind in _CHANCE or it.drawn]
    if any(it.kind is AWARD and it.space == landing != MISS for it in failure.events):
        is_open = any(it.space == landing or it.kind is Kind.THROW for it in by_luck)
        return f"{'can' if is_open else 'would'} lose the {space_name(landing)} space"
    if line.done(Kind.AIM) and landing == BONUS_THROW:
        return "can leave you with no bonus throw that is sure to win"
    can = "can" if by_luck or refutation.outcomes[1:] else "would"
    if landing == BONUS_INGREDIENT and line.lacking:
        return "draws too few cards to be sure"
    if failure.flaw is Flaw.CANNOT_PAY and any(it.space == landing for it in line.done(Kind.SELL)):
        return f"{can} raise too little to pay for the {cards}"
    sales = (it for it in failure.events if it.kind is Kind.SELL and it.space == landing)
    rival = next((it.player for it in sales if it.choice and it.player != line.hero), None)
    if rival and failure.flaw is Flaw.OUTBID:
        return f"{can} let {rival} sell {landing} for enough to take the {cards}"
    is_too_dear = any(it.cannot_pay and it.player == line.hero for it in failure.events)
    if is_too_high and is_too_dear and failure.flaw is Flaw.OUTBID:
        return _RISKS[Flaw.CANNOT_PAY].format(can=can, cards=cards)
    return _RISKS[failure.flaw].format(can=can, cards=cards)


def one_line_reason(refutation: Refutation) -> str:
    """Only the flaw and the landing, for a message that may be cut short."""
    line, among = refutation.failure.line, refutation.outcomes
    landing = landing_text(line.throw.choice, line.hero, among)
    return _flaw_clause(refutation.failure) + f", if it {landing}" * (len(among) > 1)


def _flaw_clause(failure: Failure) -> str:
    """The one clause that best says what goes wrong."""
    *causes, ending = failure_clauses(failure)
    if failure.flaw in (Flaw.RIVAL_WINS, Flaw.RECIPE_TAKEN):
        return f"{causes[-1]}, and {FLAWS[failure.flaw]}"
    return causes[-1] if failure.flaw in (Flaw.OUTBID, Flaw.CANNOT_PAY) else ending


def _fits(clauses: Iterable[str]) -> bool:
    return word_count(*clauses) <= MOST_REASON_WORDS
