"""What every lesson must be, on composed puzzles and on small random positions."""

import re
from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from puzzles.hanami.actions import tile_of
from puzzles.hanami.explain.causes import Role, causes_of, score_before
from puzzles.hanami.explain.solution import sentences
from puzzles.hanami.game import COMPOSER
from puzzles.puzzle import EXPLANATION_WORDS, IDEA_WORDS, REASON_WORDS
from rules.errors import BadInput
from rules.hanami.engine.scoring import score
from rules.hanami.model import TIE_SPACES, Ability
from rules.hanami.steps import AbilityUse, Pass, Takoyaki
from rules.hanami.tiles import TOKENS
from rules.record import load
from solver.budget import Budget
from solver.hanami.played_turn import play_turn, turns_of
from solver.hanami.search import only_solution
from solver.hanami.solve import check_solvable
from tests.puzzles.hanami.composed import RUN, composed
from tests.samples import DATA
from tests.solver.hanami.search.small import drawing_position, small_position

SPACE = re.compile(r"\b[A-Z]{1,2}\d+\b")
AWARD = re.compile(r"(\w+) takes? the (\w+) at (\w+), (\d+) to (\d+)")
TIE = re.compile(r"he (\w+) at (\w+) is tied, (\d+) all")
NAMED = re.compile(r"the ((?:\w+(?:, | and ))*\w+?)(?: tokens)? at ((?:[A-Z]+\d+(?:, | and )?)+)")
IDS = [ability.value for ability in Ability if "-" in ability] + ["`", "[", "None"]


@cache
def lessons():
    positions = [composed(index)[0].position for index in RUN]
    files = (*DATA.glob("hanami/puzzle-*.yaml"), *Path(__file__).parent.glob("positions/*.yaml"))
    positions += [load(path).position for path in sorted(files)]
    found = []
    for position in (
        *positions,
        *map(small_position, range(300)),
        *map(drawing_position, range(60)),
    ):
        try:
            check_solvable(position)
        except BadInput:
            continue
        if solution := only_solution(position):
            found.append(
                (turns_of(position, solution), COMPOSER.study(position, solution, Budget()))
            )
    assert len(found) > 30
    return found


def assert_true_of(text, turn):
    awards = {(award.token, award.park): award for award in turn.contests}
    for taker, token, park, best, second in AWARD.findall(text):
        award = awards[token, park]
        assert taker.lower() == ("you" if award.winner == turn.hero else award.winner)
        assert sorted(award.totals.values())[-2:] == [int(second), int(best)]
    for token, park, level in TIE.findall(text):
        assert awards[token, park].winner is None
        assert max(awards[token, park].totals.values()) == int(level)


def test_every_text_keeps_to_its_limit_and_has_no_ids():
    for _, study in lessons():
        reasons = [attempt.reason for attempt in study.tries]
        assert len(study.idea.split()) <= IDEA_WORDS and study.idea.count(".") == 1
        assert len(" ".join(study.explanation).split()) <= EXPLANATION_WORDS
        assert all(len(reason.split()) <= REASON_WORDS for reason in reasons)
        assert len(set(study.hints)) == 3 and not SPACE.search(study.hints[0])
        for text in (study.idea, *study.explanation, *study.hints, *reasons):
            assert text[0].isupper() and text.endswith(".") and not any(it in text for it in IDS)


def test_every_award_that_is_told_happens():
    for (turn, *_), study in lessons():
        told = (each.text for each in sentences([turn]) if not each.text.startswith("Without"))
        assert_true_of(" ".join(told), turn)
        for attempt in study.tries:
            if "draw" not in attempt.reason:
                played = play_turn(turn.position, attempt.move.actions)
                assert not played.wins and played.after.over != ("goes on" in attempt.reason)
                assert_true_of(attempt.reason, played)


def is_named(award, text):
    for types, parks in NAMED.findall(text):
        if award.token in types and award.park in SPACE.findall(parks):
            return True
    return False


def test_the_awards_that_a_try_names_add_up_to_the_score_that_it_gives():
    checked = 0
    for (turn, *_), study in lessons():
        for attempt in study.tries:
            figures = re.search(r"(\d+)(?: points?)? to your (\d+)\.$", attempt.reason)
            played = play_turn(turn.position, attempt.move.actions)
            if figures and "you draw" not in attempt.reason:
                held = deepcopy(played.after.collected)
                for award in played.contests:
                    if award.winner and not is_named(award, attempt.reason):
                        held[award.winner][award.token] -= 1
                summed, stage = score(held), 0
                stage += ("other tokens" in attempt.reason) + 2 * ("all tokens" in attempt.reason)
                theirs, ours = (summed.standings[it] for it in (played.score.winners[0], turn.hero))
                assert summed.majorities == played.score.majorities, attempt.reason
                assert (str(theirs[stage]), str(ours[stage])) == figures.groups(), attempt.reason
                checked += 1
    assert checked > 30


def tokens_told(text, token):
    """How many tokens of a type a text speaks of."""
    text = re.sub(r"(ahead|lead) in .*|\w+ lead gone|\w+ \d\b|\w+ runs? out", "", text)
    numbers = ["two", "three", "four", "five"]
    counts = re.findall(rf"({'|'.join(numbers)}) (?:more )?{token}", text)
    more_parks = (len(SPACE.findall(at)) - 1 for types, at in NAMED.findall(text) if token in types)
    return text.count(token) + sum(1 + numbers.index(it) for it in counts) + sum(more_parks)


def test_an_idea_tells_of_each_token_that_the_score_rests_on_or_says_that_there_are_more():
    checked = 0
    for (turn, *_), study in lessons():
        if turn.top or any(isinstance(it, Takoyaki) for it in turn.actions):
            continue
        needed = [it.award.token for it in causes_of(turn) if it.role is not Role.ENDING]
        for text in (study.idea, study.hints[1]):
            if "has more to do" not in text:
                assert all(tokens_told(text, it) >= needed.count(it) for it in TOKENS), text
                checked += len(needed) > 1
    assert checked > 15


def wins_if(turn, award, fate):
    """Whether the turn wins if a token goes to another player, is `tied`, or `stays`."""
    held, ties = deepcopy(turn.after.collected), len(turn.after.ties)
    left = {token for tokens in turn.after.tokens.values() for token in tokens}
    if award.winner:
        held[award.winner][award.token] -= 1
    ties += (fate == "tied") - (award.winner is None)
    if fate == "stays":
        left.add(award.token)
    elif fate != "tied":
        held[fate][award.token] += 1
    over = ties >= TIE_SPACES or (not turn.position.partial and len(left) < len(TOKENS))
    return over and score(held).winners == (turn.hero,)


def test_the_win_is_lost_without_the_fact_that_a_sentence_tells():
    checked = 0
    for turns, _ in lessons():
        turn = turns[0]
        for told in sentences(turns):
            if isinstance(told.rests_on, tuple):
                for cause in told.rests_on:
                    fate = cause.rival if "Had " in told.text else "stays"
                    assert not wins_if(turn, cause.award, fate), told.text
                    checked += 1
            elif len(turn.actions) > 1 and not turn.top:
                rest = play_turn(turn.position, [a for a in turn.actions if a != told.rests_on])
                assert not (rest and rest.wins), told.text
    assert checked > 30


@pytest.mark.parametrize("index", RUN)
def test_a_token_that_changes_neither_the_win_nor_a_point_is_in_the_table_alone(index):
    candidate, solution, study = composed(index)
    turn = turns_of(candidate.position, solution)[0]
    before = score_before(turn.position).majorities
    assert len(study.figures.rows) == len(turn.contests)
    for award, row in zip(turn.contests, study.figures.rows, strict=True):
        assert row[2].startswith(f"you {award.totals[turn.hero]}")
        is_spare = all(wins_if(turn, award, fate) for fate in ("stays", "tied", *award.totals))
        if is_spare and before[award.token] == turn.score.majorities[award.token]:
            assert f"the {award.token} at {award.park}" not in " ".join(study.explanation)


def test_long_names_do_not_break_the_limits():
    position = load(DATA / "hanami" / "puzzle-01.yaml").position
    names = {player: f"{player} of the very long name" for player in position.players}

    def renamed(mapping):
        return {names[player]: value for player, value in mapping.items()}

    position = replace(
        position,
        players=tuple(names.values()),
        to_move=names[position.to_move],
        tiles={at: it._replace(owner=names[it.owner]) for at, it in position.tiles.items()},
        **{k: renamed(getattr(position, k)) for k in ("hands", "piles", "collected", "abilities")},
    )
    study = COMPOSER.study(position, only_solution(position), Budget())
    assert len(study.idea.split()) <= IDEA_WORDS
    assert len(" ".join(study.explanation).split()) <= EXPLANATION_WORDS


def test_what_would_happen_without_an_action_names_it_and_follows_the_whole_move():
    checked = 0
    for turns, _ in lessons():
        move = [it.text for it in sentences(turns) if not isinstance(it.rests_on, tuple)]
        losses = [text for text in move if text.startswith("Without")]
        assert move[len(move) - len(losses) :] == losses
        assert not any(text.startswith("Without that") for text in losses)
        checked += len(losses)
    assert checked > 3


def test_the_third_hint_tells_more_than_the_second_and_never_the_whole_turn():
    lone = 0
    for (turn, *_), study in lessons():
        if turn.top or not turn.actions or turn.actions[0] == Pass():
            continue
        _, second, third = study.hints
        first, *others = turn.actions
        if not others:
            lone += 1
            assert not SPACE.search(third)
            assert str(tile_of(first) or first.ability).replace("-", " ") in third
            assert not tile_of(first) or str(tile_of(first)) not in second
        elif isinstance(first, AbilityUse):
            assert not re.search("swap|trade|float|slip|slide|face down", second.lower())
        else:
            assert set(SPACE.findall(third)) - set(SPACE.findall(second))
    assert lone > 3


def test_a_tile_that_adds_at_each_park_has_named_several():
    told = [it.text for turns, _ in lessons() for it in sentences(turns) if "at each" in it.text]
    assert told and all(len(SPACE.findall(text)) > 2 for text in told)


def test_a_hint_or_an_idea_puts_a_token_only_where_the_diagram_has_it():
    checked = 0
    for (turn, *_), study in lessons():
        told = f"{study.idea} {study.hints[1]}"
        for token, park in re.findall(rf"(blossom|lantern|rice) at ({SPACE.pattern})", told):
            assert token in turn.position.tokens[park], told
            checked += 1
    assert checked > 10


def test_an_idea_tells_of_no_token_twice():
    for _, study in lessons():
        named = re.findall(rf"\w+ at {SPACE.pattern}", study.idea)
        assert len(named) == len(set(named)), study.idea
