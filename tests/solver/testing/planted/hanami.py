"""Hanami as docs/rules.md and docs/export.md give it. `hanami.faults` changes it."""

from tests.solver.testing.planted.engine import Engine, need

TYPES = ("blossom", "lantern", "rice")


class Hanami(Engine):
    reported = "to_move tokens tiles hands piles collected ties abilities passes".split()

    def run(self, play):
        self.board, self.fresh, self.normal = self.question["board"], [], 0
        if not self.question["play"]:
            self.close_turn()
        elif self.is_finished():
            self.winners = self.score()
        for self.step, turn in enumerate(play, 1):
            self.take_turn(turn)

    @property
    def hand(self):
        return self.hands[self.to_move]

    @property
    def pile(self):
        return self.piles[self.to_move]

    def terrain(self, space):
        return self.board[space]["terrain"] if space in self.board else None

    def around(self, space):
        return self.board[space]["neighbours"]

    def is_free(self, space, terrain):
        return self.terrain(space) == terrain and space not in self.tiles

    def kind(self, space):
        return self.tiles[space]["tile"]["kind"] if space in self.tiles else None

    def is_mine(self, space):
        return space in self.tiles and self.tiles[space]["owner"] == self.to_move

    def point(self, space, direction):
        ways = dict(zip(self.board[space]["directions"], self.around(space), strict=True))
        self.tiles[space] |= {"direction": direction, "facing": ways.get(direction)}

    def take_turn(self, turn):
        need(not self.winners)
        need(turn["player"] == self.to_move)
        self.fresh, self.normal = [], 0  # where tiles were placed, and how many were not fast
        for index, action in enumerate(turn["actions"]):
            if action["type"] == "pass":
                need(not self.fresh and index == len(turn["actions"]) - 1)
            elif action["type"] == "place":
                self.place(action, action["tile"]["fast"])
            elif action["type"] == "move":
                self.move(action)
            else:
                self.use_ability(action, index)
        need(self.fresh or not any(map(self.fits, self.hand)))
        self.passes = 0 if self.fresh else self.passes + 1
        self.close_turn()

    def fits(self, tile):
        land = [space for space in self.board if self.is_free(space, "land")]
        faceable = [space for space in land if self.around(space)]
        match tile["kind"]:
            case "boat":
                return any(self.is_free(space, "water") for space in self.board)
            case "cover":
                return any(map(self.is_mine, self.tiles))
            case "copy":
                return bool(faceable)
            case "move":
                movable = filter(self.can_move, self.tiles)
                return any(faceable if self.is_re_aimed(space) else land for space in movable)
        return bool(land)

    def take(self, tile, fast):
        need(tile in self.hand)
        self.hand.remove(tile)
        self.normal += not fast
        need(self.normal <= 1)

    def put(self, tile, space, **marks):
        plain = dict.fromkeys(("facing", "direction", "under", "as_boat", "face_down"))
        self.tiles[space] = {"owner": self.to_move, "tile": tile, **plain, **marks}
        self.fresh.append(space)

    def place(self, action, fast):
        tile, space = action["tile"], action["space"]
        self.take(tile, fast)
        if tile["kind"] == "cover":
            need(self.is_mine(space) and self.may_target(space))
            self.put(tile, space, under=self.tiles[space]["tile"])
            return
        need(self.is_free(space, "water" if tile["kind"] == "boat" else "land"))
        self.put(tile, space)
        if tile["kind"] == "copy":
            self.aim(space, action)
        if tile["kind"] == "draw":
            self.draw(action["drawing"])

    def aim(self, space, action):
        need(action["facing"] in self.around(space))
        self.point(space, action["direction"])

    def draw(self, claim):
        need(claim is None or self.pile[:1] == [claim])
        self.take_from_pile(1)

    def take_from_pile(self, count):
        self.hand.extend(self.pile[:count])
        del self.pile[:count]

    def may_target(self, space):
        return self.options["same_turn_target"] == "allowed" or space not in self.fresh

    def can_move(self, space):
        lying = self.tiles[space]
        is_fixed = lying["tile"]["fast"] or lying["face_down"] or lying["as_boat"]
        return lying["owner"] == self.to_move and not is_fixed

    def is_re_aimed(self, space):
        return self.kind(space) == "copy" and self.options["moved_copy"] == "re-aim"

    def move(self, action):
        source, target = action["from"], action["to"]
        mover = next((tile for tile in self.hand if tile["kind"] == "move"), None)
        self.take(mover, False)
        need(source in self.tiles and self.can_move(source) and self.may_target(source))
        need(self.is_free(target, "land"))
        self.tiles[target] = self.tiles[source]
        self.fresh += [target] * (source in self.fresh)
        self.put(mover, source)
        if self.is_re_aimed(target):
            self.aim(target, action)
        elif self.kind(target) == "copy":
            self.point(target, self.tiles[target]["direction"])
            need(action["facing"] in (None, self.tiles[target]["facing"]))
        else:
            need(action["facing"] is None)

    def use_ability(self, action, index):
        need(index == 0)
        need(self.abilities[self.to_move] == action["type"])
        self.abilities[self.to_move] = None
        getattr(self, action["type"].replace("-", "_"))(action)

    def torii(self, action):
        (here, there), (going, coming) = action["parks"], action["tokens"]
        need(here != there)
        need(going in self.tokens.get(here, ()) and coming in self.tokens.get(there, ()))
        self.tokens[here][self.tokens[here].index(going)] = coming
        self.tokens[there][self.tokens[there].index(coming)] = going
        need(all(len({*self.tokens[park]}) == len(self.tokens[park]) for park in (here, there)))

    def fruit_sandwich(self, action):
        self.torii(action)

    def takoyaki(self, action):
        mine, give, take = self.collected[self.to_move], action["give"], action["take"]
        need(mine[give] > 0)
        need(take in self.ties[:4])
        self.ties[self.ties.index(take)] = give
        mine[give] -= 1
        mine[take] += 1

    def taiyaki(self, action):
        need(action["tile"]["kind"] not in ("move", "copy"))
        need(self.is_free(action["space"], "water"))
        self.take(action["tile"], True)
        self.put(action["tile"], action["space"], as_boat=True)

    def dango(self, action):
        need(action["tile"]["strength"] in (1, 2))
        self.place(action, True)

    def akkorokamui(self, action):
        boat = self.tiles.get(action["space"])
        need(boat and (boat["tile"]["kind"] == "boat" or boat["as_boat"]) and not boat["face_down"])
        boat["face_down"] = True

    def is_typed_ashore(self, space):
        is_typed = self.kind(space) in TYPES and self.terrain(space) == "land"
        return is_typed and not self.tiles[space]["face_down"]

    def rainy_day(self, action):
        wet = action["space"]
        need(self.is_typed_ashore(wet))
        need(self.tiles[wet]["tile"]["strength"] <= 2)
        self.tiles[wet]["face_down"] = True

    def green_tea(self, action):
        one, other = action["spaces"]
        need(one != other)
        need(self.is_typed_ashore(one) and self.is_typed_ashore(other))
        need(self.kind(one) == self.kind(other))
        need(self.is_mine(one) or self.is_mine(other))
        self.tiles[one], self.tiles[other] = self.tiles[other], self.tiles[one]

    def bicycle(self, action):
        old, new = action["from"], action["to"]
        need(old in self.tiles and self.terrain(old) == "land")
        need(self.is_free(new, "land"))
        need(new in self.around(old))
        self.tiles[new] = self.tiles.pop(old)
        if self.kind(new) == "copy":
            self.point(new, self.tiles[new]["direction"])

    def close_turn(self):
        closed = [park for park, held in self.tokens.items() if held and self.is_surrounded(park)]
        for park in closed:
            self.resolve(park)
        self.take_from_pile(max(0, 5 - len(self.hand)))
        if self.has_ended():
            self.winners = self.score()
        self.to_move = self.clockwise(self.to_move)[1]

    def is_surrounded(self, park):
        shore = [space for space in self.around(park) if self.terrain(space) == "land"]
        return all(space in self.tiles for space in shore)

    def resolve(self, park):
        for token in list(self.tokens[park]):
            totals = {player: self.total(player, park, token) for player in self.players}
            taker = self.taker(totals)
            self.awards.append({"step": self.step, "park": park, "token": token, "player": taker})
            self.tokens[park].remove(token)
            if taker:
                self.collected[taker][token] += 1
            else:
                self.ties.append(token)

    def taker(self, totals):
        best = max(totals.values())
        leaders = [player for player in totals if totals[player] == best]
        return leaders[0] if len(leaders) == 1 and best > 0 else None

    def total(self, player, park, token):
        near = [space for space in self.around(park) if space in self.tiles]
        own = [space for space in near if self.tiles[space]["owner"] == player]
        return sum(self.strength(space, token) for space in own)

    def strength(self, space, token):
        if self.kind(space) == "copy" and not self.tiles[space]["face_down"]:
            return self.copied(space, self.tiles[space]["facing"], token)
        return self.printed(space, token)

    def copied(self, space, faced, token):
        return self.printed(faced, token) if faced in self.tiles else 0

    def printed(self, space, token):
        placed, kind = self.tiles[space], self.kind(space)
        if placed["face_down"] or kind in ("copy", "move"):
            return 0
        is_wild = kind not in TYPES or placed["as_boat"]
        return placed["tile"]["strength"] if is_wild or kind == token else 0

    def has_ended(self):
        left = {token for held in self.tokens.values() for token in held}
        is_used_up = len(left) < 3 and not self.partial
        return len(self.ties) >= 4 or is_used_up or self.passes >= len(self.players)

    def is_finished(self):
        lying = [*self.ties, *(token for held in self.tokens.values() for token in held)]
        each = self.start.get("tokens_per_type", 3 * len(self.players) + 1)
        has_all = all(
            lying.count(token) + sum(held[token] for held in self.collected.values()) >= each
            for token in ("blossom", "lantern", "rice")
        )
        is_plain = has_all or len(self.ties) > 3 or self.passes > len(self.players) - 1
        return is_plain and self.has_ended()

    def majority(self, token):
        counts = {player: self.collected[player][token] for player in self.players}
        most = [player for player in counts if counts[player] == max(counts.values())]
        return most if len(most) == 1 else []

    def standing(self, player):
        held = self.collected[player]
        won = [token for token in TYPES if player in self.majority(token)]
        others = sum(held[token] for token in TYPES if token not in won)
        return len(won), others, sum(held.values())

    def score(self):
        ranks = {player: self.standing(player) for player in self.players}
        return [player for player in ranks if ranks[player] == max(ranks.values())]
