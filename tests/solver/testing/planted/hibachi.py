"""Hibachi, in both editions, as docs/rules.md and docs/export.md give it.

`hibachi.faults` changes it. A question names the space that a point lands on, so it has no table.
"""

from collections import Counter

from tests.solver.testing.planted.engine import Engine, need

ACTIONS = ("bonus-throw", "bonus-ingredient", "reserve", "head-chef")
PHASES = ("throwing", "actions", "bowls", "cooking", "reset")


class Halt(Exception):
    """The ruling stops, and waits for whom it names."""


def less(cards, taken):
    return list((Counter(cards) - Counter(taken)).elements())


class Hibachi(Engine):
    reported = """head_chef phase money hands cooked reserved menu market chips deck discards
        recipe_deck served chilies""".split()

    def run(self, play):
        self.steps, self.is_retail, self.round = list(play), "chilies" in self.start, 1
        self.waiting_for = None
        try:
            self.check_for_a_winner()
            while self.round <= len(play) + 2:  # a fault could go round for ever with no step
                resumed, self.progress = self.progress or {}, None
                getattr(self, f"play_{self.phase}")(resumed)
                self.phase = PHASES[(PHASES.index(self.phase) + 1) % 5]
        except Halt as halt:
            self.waiting_for = halt.args[0]
        self.step += 1
        need(not self.steps)

    def outcome(self):
        return {**super().outcome(), "waiting_for": self.waiting_for}

    def decide(self, player, *types):
        """The step that makes a real choice."""
        if not self.steps:
            raise Halt(player)
        self.step += 1
        need(self.steps[0]["player"] == player and self.steps[0]["type"] in types)
        return self.steps.pop(0)

    def forced(self, player, kind, **fields):
        """The only step that can be taken, which is used up if it is written."""
        step = {"player": player, "type": kind, **fields}
        if self.steps and all(self.steps[0].get(key) == step[key] for key in step):
            self.step += 1
            self.steps.pop(0)
        return step

    def award(self, kind, player, **fields):
        self.awards.append({"type": kind, "player": player, **fields})

    def chef_order(self):
        return self.clockwise(self.head_chef)

    def on(self, space, owner=None):
        return [c for c in self.chips if c["space"] == space and owner in (None, c["owner"])]

    def values(self, space, owner=None):
        return sorted((chip["value"] for chip in self.on(space, owner)), reverse=True)

    def owned(self, player):
        return [chip["value"] for chip in self.chips if chip["owner"] == player]

    def total(self, space, player):
        return sum(self.values(space, player))

    def leader(self, space):
        bidders = [player for player in self.chef_order() if self.on(space, player)]
        return max(bidders, key=lambda player: self.total(space, player))

    def clear(self, chips):
        for chip in chips:
            chip["space"] = "out"

    def reveal(self, space):
        if any(chip["value"] is None for chip in self.on(space)):
            raise Halt("table")

    def play_throwing(self, resumed):
        each = 3 if len(self.players) == 4 else 4
        while behind := [player for player in self.chef_order() if len(self.owned(player)) < each]:
            thrower = min(behind, key=lambda player: len(self.owned(player)))
            self.throw(self.decide(thrower, "throw"))

    def throw(self, step):
        player, value, struck = step["player"], step["value"], []
        need(len(self.owned(player)) < 6)
        need(value is None or value not in self.owned(player))
        for knock in step["knocks"]:
            need(knock["from"] != "out")
            named = [c for c in self.on(knock["from"], knock["owner"]) if not c.get("struck")]
            named = [chip for chip in named if chip["value"] == knock["value"]]
            need(named)
            named[0]["struck"] = knock["to"]
            struck.append(named[0])
        for chip in struck:
            chip["space"] = chip.pop("struck")
        self.chips.append({"owner": player, "value": value, "space": step["landing"]})

    def play_actions(self, resumed):
        for space in ACTIONS[ACTIONS.index(resumed.get("space", "bonus-throw")) :]:
            if resumed.get("stage") == "reward" and space == resumed["space"]:
                self.reward(space, resumed["player"], resumed["chips"])
            elif self.on(space):
                self.resolve(space)
        if self.is_retail:
            self.earn_chilies()

    def resolve(self, space):
        self.reveal(space)
        winner = self.leader(space)
        won_with = self.values(space, winner)
        self.award("action", winner, space=space, amount=sum(won_with))
        self.clear(self.on(space))
        self.reward(space, winner, won_with)

    def reward(self, space, winner, won_with):
        getattr(self, "win_" + space.replace("-", "_"))(winner, won_with)

    def win_bonus_throw(self, winner, won_with):
        returned = won_with if self.options["bonus_chip"] == "returned" else []
        if len(self.owned(winner)) >= 6 and not returned:
            self.forced(winner, "decline-throw")
            return
        bonus = self.decide(winner, "throw", "decline-throw")
        if bonus["type"] == "throw":
            if bonus["value"] in returned:
                self.chips.remove({"owner": winner, "value": bonus["value"], "space": "out"})
            self.throw(bonus)

    def reach(self, count):
        """Of a draw: the cards that must come, those that may, and how many of those will."""
        if count > len(self.deck):
            return self.deck, self.discards, min(count - len(self.deck), len(self.discards))
        return ([], self.deck, count) if self.shuffled else (self.deck[:count], [], 0)

    def shuffle_for(self, count):
        if count > len(self.deck) and self.discards:
            self.deck, self.discards, self.shuffled = self.deck + self.discards, [], True

    def win_bonus_ingredient(self, winner, won_with):
        draws = max(won_with) // 100
        sure, pool, _ = self.reach(draws)
        if not (seen := sorted({*sure, *pool})):
            return
        if len(seen) == 1:
            kept = self.forced(winner, "keep", ingredient=seen[0])["ingredient"]
        else:
            kept = self.decide(winner, "keep")["ingredient"]
        need(kept in seen)
        self.shuffle_for(draws)
        drawn = self.deck[: None if self.shuffled else draws]
        del self.deck[: len(drawn)]
        drawn.remove(kept)
        self.deck += drawn
        self.hands[winner].append(kept)

    def next_recipe(self, player, kind):
        if self.recipe_deck is not None:
            return self.forced(player, kind, recipe=self.recipe_deck.pop(0))["recipe"]
        recipe = self.decide(player, kind)["recipe"]
        need(len({*recipe}) == 3)
        need(recipe not in self.menu + self.served)
        need(not any(recipe in held for held in self.reserved.values()))
        return recipe

    def win_reserve(self, winner, won_with):
        if self.recipe_deck != []:
            self.reserved[winner].append(self.next_recipe(winner, "reserve"))

    def win_head_chef(self, winner, won_with):
        self.head_chef = winner

    def earn_chilies(self):
        for earner in self.chef_order():
            misses = len(self.on("miss", earner))
            due = min(misses, 1) if self.options["chili_per"] == "player" else misses
            if earned := min(due, self.chili_supply):
                self.chilies[earner] += earned
                self.chili_supply -= earned
                self.award("chilies-earned", earner, amount=earned)

    def play_bowls(self, resumed):
        if resumed:
            self.trade(resumed["space"], resumed)
        while waiting := [bowl for bowl in self.ingredients if self.on(bowl)]:
            if len(waiting) == 1:
                opened = self.forced(self.head_chef, "open", ingredient=waiting[0])
            else:
                opened = self.decide(self.head_chef, "open")
            need(opened["ingredient"] in waiting)
            self.trade(opened["ingredient"], {"stage": "reveal"})

    def trade(self, bowl, at):
        sellers, price = self.chef_order(), at.get("price")
        if at["stage"] == "reveal":
            self.reveal(bowl)
            price = sum(self.values(bowl))
            self.award("price", None, space=bowl, amount=price)
        else:
            sellers = sellers[sellers.index(at["player"]) :] if at["stage"] == "sale" else []
        for seller in sellers:
            if bowl in self.hands[seller]:
                is_falling = self.options["sale_price"] == "falling"
                self.sell(bowl, seller, sum(self.values(bowl)) if is_falling else price)
        while self.on(bowl) and self.market[bowl]:
            self.offer(bowl, self.leader(bowl))
        self.clear(self.on(bowl))

    def sell(self, bowl, seller, price):
        sale = self.decide(seller, "sell")
        need(sale["ingredient"] == bowl)
        need(sale["count"] <= self.hands[seller].count(bowl))
        if sold := [bowl] * sale["count"]:
            self.hands[seller] = less(self.hands[seller], sold)
            self.discards += sold
            income = price * len(sold)
            self.money[seller] += income
            self.award("sale", seller, space=bowl, amount=income)
            self.clear(self.on(bowl, seller))

    def offer(self, bowl, buyer):
        cost = self.total(bowl, buyer)
        if self.money[buyer] < cost:
            reply = self.forced(buyer, "decline", ingredient=bowl, price=cost)
        else:
            reply = self.decide(buyer, "buy", "decline")
        need((reply["ingredient"], reply["price"]) == (bowl, cost))
        if bought := reply["type"] == "buy":
            self.market[bowl] -= bought
            self.money[buyer] -= cost
            self.hands[buyer].append(bowl)
            self.award("purchase", buyer, space=bowl, amount=cost)
        self.clear([max(self.on(bowl, buyer), key=lambda chip: chip["value"])])

    def play_cooking(self, resumed):
        cooks, self.used_menu = self.chef_order(), resumed.get("used_menu", False)
        for cook in cooks[cooks.index(resumed.get("player", cooks[0])) :]:
            self.cooking_turn(cook)
            self.used_menu = False

    def open_menu(self):
        return [] if self.used_menu else self.menu

    def own_recipes(self, cook):
        return self.reserved[cook]

    def payment(self, cook, recipe, named=()):
        """The cards and the number of chilies that pay for a recipe, or None."""
        lacking = [*named, *less(less(recipe, named), self.hands[cook])]
        if not self.is_retail:
            return None if lacking else (recipe, 0)
        hot = len(lacking) * self.chilies_per_card
        return (less(recipe, lacking), hot) if hot <= self.chilies[cook] else None

    def cooking_turn(self, cook):
        while any(self.payment(cook, each) for each in self.open_menu() + self.own_recipes(cook)):
            choice = self.decide(cook, "cook", "stop")
            if choice["type"] == "stop":
                return
            self.cook(cook, choice["recipe"], choice)
        self.forced(cook, "stop")

    def cook(self, cook, recipe, step):
        is_reserved = step["reserved"] or recipe not in self.open_menu()
        source = self.own_recipes(cook) if is_reserved else self.menu
        need(recipe in source)
        need(paid := self.payment(cook, recipe, step.get("chili_for", ())))
        cards, spent = paid
        source.remove(recipe)
        self.used_menu |= not is_reserved
        self.hands[cook] = less(self.hands[cook], cards)
        self.discards += cards
        if spent:
            self.chilies[cook] -= spent
            self.chili_supply += spent
            self.award("chilies-paid", cook, amount=spent)
        if self.recipe_deck is None:
            self.served.append(recipe)
        self.cooked[cook] += 1
        self.award("cook", cook, recipe=recipe, reserved=is_reserved)
        self.check_for_a_winner()  # at once

    def check_for_a_winner(self):
        self.winners = [player for player in self.players if self.cooked[player] >= 3]
        if self.winners:
            raise Halt(None)

    def play_reset(self, resumed):
        if not resumed:
            shown = 3 if len(self.players) == 4 else 2
            size = self.menu_size if self.is_retail else shown
            while len(self.menu) < size and self.recipe_deck != []:
                self.menu.append(self.next_recipe("table", "show"))
            is_from_start = self.options["rotation"] == "round-start"
            last_chef = self.round_began_by if is_from_start else self.head_chef
            self.head_chef = self.clockwise(last_chef)[1]
            self.round_began_by = self.head_chef
            self.chips = []
        self.deal(self.market_deal if self.is_retail else len(self.players) + 2)
        self.round += 1

    def deal(self, wanted):
        sure, pool, more = self.reach(wanted)
        if not sure + pool:
            return
        if more == len(pool) or len({*pool}) == 1:
            dealt = self.forced("table", "deal", cards=sorted(sure + pool[:more]))["cards"]
        else:
            dealt = self.decide("table", "deal")["cards"]
        need(len(dealt) == len(sure) + more)
        need(not less(sure, dealt) and not less(dealt, sure + pool))
        self.shuffle_for(wanted)
        for card in dealt:
            self.deck.remove(card)
            self.market[card] += 1
