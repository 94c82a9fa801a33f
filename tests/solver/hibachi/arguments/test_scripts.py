"""Each argument against the full search, and Z3's check of each against both."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from rules.errors import NoVerdict
from rules.hibachi.components import CHIP_VALUES, MISS
from rules.hibachi.steps import Aim, Outcome
from solver.budget import Budget, CountedBudget
from solver.hibachi.outlook import Outlook
from solver.hibachi.policy import Side
from solver.hibachi.script import Landed
from solver.hibachi.search import Search
from solver.hibachi.smt.scripts import forces, forces_after
from tests.solver.hibachi.search.small import small_position, small_retail_position


def positions(seeds):
    """Both editions, with face-down chips. Half lose their knocks, so that scripts apply."""
    for seed in seeds:
        position = (small_retail_position if seed % 3 == 0 else small_position)(seed, seed % 4)
        if seed % 2:
            ends = [it for aim in position.aims.values() for it in aim.outcomes]
            position = replace(
                position,
                aims={it.landing: Aim((Outcome(it.landing),)) for it in ends},
                rival_outcomes=tuple({Outcome(it.landing): 0 for it in position.rival_outcomes}),
            )
        search = Search(position, CountedBudget(checks=count(40, -1)))
        with suppress(NoVerdict):
            is_won = search.is_won(search.round.start)
            yield seed, Outlook(Search(position)), is_won


def scripts_of(outlook):
    if outlook.stopper:
        return [outlook.stopper]
    return list(outlook.placer.scripts(outlook.placing))[:1] if outlook.placing else []


def check_arguments(seeds):
    """How many positions each side's argument settles."""
    settled = {True: 0, False: 0}
    for seed, outlook, is_won in positions(seeds):
        assert not (outlook.stopper and is_won), seed
        assert is_won or not outlook.placing, seed
        settled[is_won] += bool(outlook.stopper or outlook.placing)
        for throw in throws_of(outlook)[:: 1 + seed % 3]:
            state = outlook.search.after_throw(*throw)
            assert not (outlook.stopper_after(state) and outlook.search.is_won(state)), seed
    return settled


def throws_of(outlook):
    ends = {it.landing: 0 for aim in outlook.game.aims.values() for it in aim}
    return [Landed(chip, space) for chip in outlook.search.chips for space in (*ends, MISS)]


def check_proofs(seeds):
    """How many scripts Z3 proves. Whatever it proves of any script, the search must bear out."""
    proved = 0
    for seed, outlook, _ in positions(seeds):
        position = outlook.game.position
        for script in scripts_of(outlook):
            is_proved = forces(position, script, Budget())
            assert is_proved or script.side is Side.HERO, seed
            proved += is_proved
            for each in (script, altered(script, Random(seed))):
                chips = {it.value for it in each.throws} if each.side is Side.HERO else CHIP_VALUES
                throws = [it for it in throws_of(outlook) if it.chip in chips]
                for throw in forces_after(position, each, throws, Budget()):
                    assert outlook.search.wins(*throw) == (each.side is Side.HERO), seed
    return proved


def altered(script, random):
    throws = [it._replace(value=random.choice((it.value, *CHIP_VALUES))) for it in script.throws]
    purchases = [it._replace(until=it.until + 1, most=2100) for it in script.purchases]
    return replace(script, throws=tuple(throws), purchases=tuple(purchases), order=script.order[1:])


def test_no_argument_contradicts_the_search():
    settled = check_arguments(range(200))
    assert settled[True] > 10
    assert settled[False] > 40


def test_z3_proves_the_scripts_and_nothing_that_the_search_denies():
    assert check_proofs(range(40)) > 10
