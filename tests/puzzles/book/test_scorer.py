"""The book's Hanami menus and scorer, run in Chromium and held to both engines.

A seeded sample of each sample puzzle's turns is tried. With `GYOJI_EVERY_TURN=FOLDER`, every legal
turn on the diagram of each Hanami puzzle in that folder is.
"""

import json
import os
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from puzzles.book import inlining
from puzzles.book.playable import as_json
from puzzles.hanami.pages.menus import both_ways
from puzzles.hanami.pages.pictures import move_text
from puzzles.hanami.pages.play import playable
from rules.hanami.engine.scoring import score
from rules.hanami.engine.state import State
from rules.hanami.model import Options
from rules.hanami.steps import Pass, Turn, spaces_of
from rules.hanami.tiles import TOKENS, Kind, TileSet
from rules.hanami.views.picture.focus import pile_contents
from rules.record import load
from solver.budget import Budget
from solver.hanami.smt.ruling import rule
from tests.puzzles.book.reader import PUZZLES

FOLDER = os.environ.get("GYOJI_EVERY_TURN")
SAMPLE, FOR_Z3 = (None, None) if FOLDER else (40, 4)

PLAY_TURNS = """([play, turns]) => {
    const { Attempt } = modules["hanami/attempt.js"];
    const { scoreTurn } = modules["hanami/scorer.js"];
    // The picks of each action that the menus offer now, by its spelling.
    const offered = (attempt, picks = []) =>
        attempt.menu.options.filter((option) => attempt.allows(option)).flatMap((option) => {
            const path = [...picks, option];
            if (!option.then) return [[path.map(({ words }) => words).join(" "), path]];
            attempt.pick(option);
            const found = offered(attempt, path);
            attempt.now = attempt.history.pop();
            return found;
        });
    return JSON.stringify(turns.map(([actions, pile]) => {
        const attempt = new Attempt(play);
        const offers = [];
        for (const action of actions) {
            const paths = new Map(offered(attempt));
            const drawn = attempt.now.draws.length;
            offers.push(paths.size);
            for (const option of paths.get(action)) attempt.pick(option);
            const draw = attempt.now.draws[drawn];
            if (draw) attempt.draw({ ...draw, index: draw.tiles.indexOf(pile[drawn]) });
        }
        offers.push(offered(attempt).length);
        const result = scoreTurn(play.board, play.kinds, attempt.now, attempt.passed);
        return { ...result, offers, complete: attempt.complete };
    }));
}"""


def with_other_tiles(position):
    """The position with a set in which each strength is turned round, and cats are all fast."""

    def other(tile):
        strength = 7 - tile.strength if tile.strength else 0
        return tile._replace(strength=strength, fast=tile.fast or tile.kind is Kind.CAT)

    def each(held):
        return {player: tuple(map(other, tiles)) for player, tiles in held.items()}

    return replace(
        position,
        tile_set=TileSet(tuple(map(other, position.tile_set.tiles))),
        tiles={space: it._replace(tile=other(it.tile)) for space, it in position.tiles.items()},
        hands=each(position.hands),
        piles=each(position.piles),
    )


def positions():
    if FOLDER:
        records = {path.stem: load(path) for path in sorted(Path(FOLDER).glob("*.yaml"))}
    else:
        records = {name: puzzle.record for name, puzzle in PUZZLES.items()}
    found = {name: it.position for name, it in records.items() if it.game.name == "hanami"}
    if FOLDER:
        return found
    strict = Options("keep-direction", "forbidden")
    return found | {
        "strict-move": replace(found["moved-copy"], options=strict),
        "strict-cover": replace(found["certain-draw"], options=strict),
        "partial": replace(found["torii"], partial=True),
        "stalemate": replace(found["takoyaki"], hands={"blue": ()}, passes=1),
        "other-tiles": with_other_tiles(found["full"]),
    }


POSITIONS = positions()


def next_actions(state, shown):
    """What can be played on the diagram, with a pass where it is due."""
    actions = [it for it in state.legal_actions() if shown.issuperset(spaces_of(it))]
    return actions + [Pass()] * (state.can_finish_turn() and not state.fresh and not state.passed)


def turns_from(state, shown, random, actions=(), offers=()):
    """Each turn, its state, and the number of offers along it. With `random`, those of one path."""
    options = next_actions(state, shown)
    offers = (*offers, sum(len(both_ways(option)) for option in options))
    if state.fresh or state.passed:
        yield actions, state, offers
    for action in random.sample(options, 1) if random and options else options:
        after = state.copy()
        after.apply(action)
        yield from turns_from(after, shown, random, (*actions, action), offers)


def legal_turns(position, shown):
    """The turns for each tile on top of the pile. Orders that lay the same tiles are one turn."""
    pile, random = pile_contents(position), SAMPLE and Random(14)
    found = {}
    for top in dict.fromkeys(pile) or [None]:
        order = tuple(sorted(pile, key=lambda tile: tile != top))
        state = State(replace(position, piles={**position.piles, position.to_move: order}))
        for _ in range(SAMPLE or 1):
            for actions, after, offers in turns_from(state, shown, random):
                key = frozenset(actions), frozenset(after.tiles.items())
                found.setdefault(key, (actions, after, offers))
    turns = list(found.values())
    return random.sample(turns, min(SAMPLE, len(turns))) if SAMPLE else turns


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    page.add_script_tag(content=inlining.script("hanami/attempt.js"))
    return page


def counts(position):
    return [[position.count(player, token) for token in TOKENS] for player in position.players]


@pytest.mark.parametrize("name", POSITIONS)
def test_the_page_offers_the_legal_turns_and_scores_them_as_both_engines_do(page, name):
    position = POSITIONS[name]
    players, mover = position.players, position.to_move
    play = playable(position, [], (500, 560)).data
    turns = legal_turns(position, set(play.board.terrain))
    spelt = [[list(map(move_text, t)), list(map(str, s.start.piles[mover]))] for t, s, _ in turns]
    results = json.loads(page.evaluate(PLAY_TURNS, [as_json(play), spelt]))
    assert turns
    print(f"{len(turns)} turns")
    for number, ((actions, state, offers), result) in enumerate(zip(turns, results, strict=True)):
        assert result["complete"]
        assert result["offers"] == list(offers), actions
        winners = tuple(players[seat] for seat in result["winners"])
        scored = result["collected"], sorted(result["ties"]), bool(result["endings"]), winners
        contests = state.finish_turn()
        assert [
            (it["park"], it["token"], it["totals"]) for it in result["contests"] if it["surrounded"]
        ] == [(it.park, it.token, list(it.totals.values())) for it in contests], actions
        assert scored == (counts(state.position()), sorted(state.ties), state.over, state.winners())
        assert result["endings"] == list(state.endings)
        final = score(state.collected)
        assert result["figures"] == list(map(list, final.standings.values()))
        assert result["decidedBy"] == len(final.stages) - 1
        if FOR_Z3 is None or number < FOR_Z3:
            ruling = rule(state.start, [Turn(mover, actions)], Budget())
            after = ruling.position
            assert scored == (counts(after), sorted(after.ties), ruling.over, ruling.winners), (
                actions
            )
