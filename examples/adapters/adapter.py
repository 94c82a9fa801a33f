"""A start for `gyoji test hanami -- python adapter.py`. Put your engine behind `answer`."""

import json
import sys

TYPES = ("blossom", "lantern", "rice")


def strength(tiles, space, token):
    placed = tiles[space]
    if placed["tile"]["kind"] == "copy":
        placed = tiles.get(placed["facing"])
    if not placed or placed["face_down"]:
        return 0
    kind = placed["tile"]["kind"]
    return placed["tile"]["strength"] * (placed["as_boat"] or kind == token or kind not in TYPES)


def awards(board, position):
    tiles = position["tiles"]
    for park, tokens in position["tokens"].items():
        around = board[park]["neighbours"]
        if all(space in tiles or board[space]["terrain"] != "land" for space in around):
            for token in tokens:
                totals = dict.fromkeys(position["players"], 0)
                for space in tiles.keys() & around:
                    totals[tiles[space]["owner"]] += strength(tiles, space, token)
                best = [player for player in totals if totals[player] == max(totals.values())]
                yield {"park": park, "token": token, "player": None if best[1:] else best[0]}


def answer(question):
    # Skip what you lack, and give only the keys that you have. This one only awards parks.
    if question["kind"] != "ruling" or question["play"]:
        return {"skip": True}
    return {"legal": True, "awards": list(awards(question["board"], question["position"]))}


for line in sys.stdin:
    question = json.loads(line)
    print(json.dumps({"id": question["id"], **answer(question)}), flush=True)
