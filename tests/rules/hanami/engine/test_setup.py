from collections import Counter
from itertools import product
from random import Random

import pytest

from rules import BadInput, new_record
from rules.hanami import IllegalAction
from rules.hanami.board import board_from_map
from rules.hanami.engine.setup import TokenDraft
from rules.hanami.tiles import SPECIAL, TOKENS


def can_finish(board, tokens, supply):
    if not supply:
        return True
    return any(
        can_finish(board, {**tokens, park: (*held, supply[0])}, supply[1:])
        for park, held in tokens.items()
        if len(held) < board.parks[park] and supply[0] not in held
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_draft_refuses_exactly_the_dead_ends(seed):
    board, random = board_from_map("3 . 2 . 2 . 1 . 1"), Random(seed)
    draft = TokenDraft(board)
    for token, park in random.sample(2 * list(product(TOKENS, board.parks)), 30):
        held = draft.tokens[park]
        fits = draft.supply[token] and token not in held and len(held) < board.parks[park]
        rest = list((draft.supply - Counter([token])).elements())
        if fits and can_finish(board, {**draft.tokens, park: (*held, token)}, rest):
            draft.place(token, park)
            assert token in draft.tokens[park]
        else:
            with pytest.raises(IllegalAction, match="token-draft"):
                draft.place(token, park)


@pytest.mark.parametrize("flags", [{}, {"token_draft": True}, {"board": "tokyo"}])
def test_the_parks_start_full(flags):
    position = new_record("hanami", 4, **flags).position
    assert {park: len(set(held)) for park, held in position.tokens.items()} == position.board.parks
    assert set(Counter(t for held in position.tokens.values() for t in held).values()) == {13}


def test_the_variants():
    first = new_record("hanami", first_game=True).position
    assert len(first.piles["blue"]) == 14
    assert not SPECIAL & {tile.kind for tile in first.hands["blue"] + first.piles["blue"]}
    strong = new_record("hanami", start_strong=True, hand=["green: move, copy"]).position
    assert sorted(tile.strength for tile in strong.hands["blue"]) == [3, 4, 4, 4, 4]
    assert [str(tile) for tile in strong.hands["green"][:2]] == ["move", "copy"]
    assert new_record("hanami", draft="rice G4").position.tokens["G4"] == ("rice",)
    dealt = new_record("hanami", 4, abilities="dealt").position.abilities
    assert len(set(dealt.values()) - {"torii"}) == 4


@pytest.mark.parametrize(
    ("flags", "cause"),
    [({"draft": "rice G4, lantern G4"}, "is full"), ({"hand": ["blue: move, move"]}, "too few")],
)
def test_an_impossible_pick_is_refused(flags, cause):
    with pytest.raises(BadInput, match=cause):
        new_record("hanami", **flags)
