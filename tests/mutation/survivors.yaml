# Each mutant that nothing kills, under the reason why it cannot change a ruling.

it changes only wording, grounds or the order of explanations:
  hanami.abilities._bicycle:
    - check_free(pieces, slide.target, Terrain.LAND, None, "bicycle")
  hanami.abilities._taiyaki:
    - check_free(pieces, action.space, Terrain.WATER, None, "taiyaki")
    - check_free(pieces, action.space, Terrain.WATER, "taiyaki")
  hanami.choices._add_moves:
    - (aimed if re_aim and placed.facing is not None else plain).append(None)
    - 'choices.add(lambda source, aim: None, aimed, _aims(pieces, land))'
    - 'choices.add(lambda source, aim: steps.Move(None, *aim), aimed, _aims(pieces, land))'
    - 'choices.add(lambda source, aim: steps.Move(*aim), aimed, _aims(pieces, land))'
  hanami.choices.placements:
    - by_kind.setdefault(tile.kind if tile.kind in _NOT_PLAIN else None, []).append(None)
    - 'choices.add(lambda tile, aim: None, alike, _aims(pieces, land))'
    - 'choices.add(lambda tile, aim: steps.Place(None, *aim), alike, _aims(pieces, land))'
    - 'choices.add(lambda tile, aim: steps.Place(*aim), alike, _aims(pieces, land))'
  hanami.ending.award_parks:
    - 'for park in sorted(surrounded, key=None):'
    - 'for park in sorted(surrounded, ):'
  hanami.hand.check_held:
    - held = None
    - held = ", ".join(map(str, hand)) and "nothing"
    - held = ", ".join(map(str, hand))
    - held = "nothing"
    - held = ", ".join(map(str, hand)) or "XXnothingXX"
  hanami.placing.move:
    - check_free(pieces, target, Terrain.LAND, None, "move")
  hanami.placing.place:
    - check_free(pieces, space, Terrain.WATER if kind is Kind.BOAT else Terrain.LAND, None)
  hanami.referee.adjudicate:
    - illegal = Illegal(step, error.rule, None)
    - commentary.illegal(error, turn) => pass
    - events=tuple(commentary.events), => rests_on=catalogue().with_box(commentary.rests_on, position.sources),
    - rests_on=catalogue().with_box(commentary.rests_on, position.sources), => )
  hibachi.actions.BonusThrowing.take:
    - return _to_next_space(position, BONUS_THROW, None)
  hibachi.actions.Keeping.take:
    - return _to_next_space(replace(position, hands=hands), BONUS_INGREDIENT, None)
  hibachi.actions.Reserving.take:
    - replace(position, reserved=reserved, recipe_deck=recipes), RESERVE, None
  hibachi.bowls.Selling._sold:
    - 'if own: => if False:'
  hibachi.cards.Draw.taking:
    - self._explain_shortage(log) => pass
  hibachi.cards.Draw.why_not:
    - name = None
    - left = None
    - left = self.most(None)
  hibachi.chilies.earned:
    - 'for player, missed, taken in zip(order, misses, takings, ):'
  hibachi.chilies.earning_rests_on:
    - return [(EARN, detail) for detail in ("source", "supply", "when", *["per"] * (misses >= 1))]
    - return [(EARN, detail) for detail in ("source", "supply", "when", *["per"] * (misses > 2))]
  hibachi.chilies.why_too_few:
    - unnamed = None
    - lacks = None
    - lacks = f", lacking {listed(unnamed)}," if (unnamed and step.chili_for) and False else ""
    - lacks = f", lacking {listed(unnamed)}," if (unnamed and step.chili_for) or True else ""
    - lacks = f", lacking {listed(unnamed)}," if unnamed or step.chili_for else ""
    - lacks = f", lacking {listed(unnamed)}," if unnamed else ""
    - lacks = f", lacking {listed(unnamed)}," if step.chili_for else ""
    - lacks = f", lacking {listed(unnamed)}," if unnamed and step.chili_for else "XXXX"
  hibachi.chips._tie:
    - return Event("chef-order", text, )
  hibachi.chips.bids:
    - ranked = sorted((p for p in chef_order(position) if p in sums), key=None)
    - ranked = sorted((p for p in chef_order(position) if p in sums), )
    - 'ranked = sorted((p for p in chef_order(position) if p in sums), key=lambda p: +sums[p])'
  hibachi.chips.bids_text:
    - f"{player} {totals[player]:,}" + (f" ({' + '.join(map(str, own))})" if (own[1:]) and False else "")
    - f"{player} {totals[player]:,}" + (f" ({' + '.join(map(str, own))})" if (own[1:]) or True else "")
    - f"{player} {totals[player]:,}" + (f" ({' + '.join(map(str, own))})" if own[2:] else "")
    - f"{player} {totals[player]:,}" + (f" ({' + '.join(map(str, own))})" if own[1:] else "XXXX")
  hibachi.cooking.Cooking._not_open:
    - 'if step.recipe in position.menu: => if False:'
    - 'if step.recipe not in position.menu:'
  hibachi.cooking.Cooking.refusal:
    - 'if position.is_retail: => if False:'
  hibachi.referee._refusal:
    - raise BadStep(None, number)
    - 'raise BadStep(f"step {number} cannot be judged: {_reveal(position).text}", None)'
    - raise BadStep(number)
    - 'raise BadStep(f"step {number} cannot be judged: {_reveal(position).text}", )'
  hibachi.referee._reveal:
    - return Choice(TABLE, "action" if (space in ACTIONS) or True else "sale", f"{text} there", (), figures)
    - return Choice(TABLE, "action" if space in ACTIONS else "XXsaleXX", f"{text} there", (), figures)
  hibachi.referee.adjudicate:
    - history.append(Taken(decision, taken, None, position))
    - refusal = _refusal(step, start, position, decision, history, None)
    - refusal = _refusal(step, start, position, decision, history, log.steps - 1)
    - refusal = _refusal(step, start, position, decision, history, log.steps + 2)
    - illegal = Illegal(log.steps + 1, refusal.rule, None)
    - events=tuple(log.events), => rests_on=log.rests_on(start.sources),
    - rests_on=log.rests_on(start.sources), => )

it changes only which of two broken rules is cited:
  hanami.abilities._taiyaki:
    - check_free(pieces, action.space, Terrain.WATER, "a tile placed by taiyaki", None)
    - check_free(pieces, action.space, Terrain.WATER, "a tile placed by taiyaki", )
  hanami.state.State.begin:
    - self._check_not_over() => pass
  hibachi.cooking.Cooking._not_open:
    - 'if step.recipe in position.menu and not step.reserved: => if False:'
    - 'if step.recipe in position.menu:'
    - 'if step.recipe in position.menu and step.reserved:'

it changes only a list of options, of which a ruling needs the length or one forced step:
  hibachi.actions.BonusThrowing.options:
    - yield DeclineThrow(None)
    - yield from throwing.throws(self.position, None, self.values)
  hibachi.actions.Keeping.options:
    - return (Keep(None, ingredient) for ingredient in self.draw.possible)
  hibachi.actions.Reserving.options:
    - return (Reserve(None, recipe) for recipe in cards.next_recipes(self.position))
  hibachi.bowls.Offer.options:
    - yield Buy(None, self.bowl, self.price)
    - yield Decline(None, self.bowl, self.price)
  hibachi.bowls.Opening.options:
    - return (Open(None, bowl) for bowl in _bowls_with_chips(self.position))
  hibachi.bowls.Selling.options:
    - return (Sell(None, self.bowl, count) for count in range(self._held + 1))
  hibachi.cards.next_recipes:
    - return iter(position.recipe_deck[:2])
  hibachi.chilies.ways_to_pay:
    - 'for count in range(min(len(held), most - len(lacking)) + 1):'
    - 'for count in range(1, ):'
    - 'for count in range(2, min(len(held), most - len(lacking)) + 1):'
    - 'for count in range(1, min(len(held), most - len(lacking)) - 1):'
    - 'for count in range(1, min(len(held), most + len(lacking)) + 1):'
    - 'for count in range(1, min(len(held), most - len(lacking)) + 2):'
    - 'for kept in dict.fromkeys(None):'
    - 'for kept in dict.fromkeys(combinations(None, count)):'
    - 'for kept in dict.fromkeys(combinations(held, None)):'
    - 'for kept in dict.fromkeys(combinations(count)):'
    - 'for kept in dict.fromkeys(combinations(held, )):'
    - yield replace(None, chili_for=tuple(sorted(lacking + kept)))
    - yield replace(plain, chili_for=None)
    - yield replace(chili_for=tuple(sorted(lacking + kept)))
    - yield replace(plain, )
    - yield replace(plain, chili_for=tuple(None))
    - yield replace(plain, chili_for=tuple(sorted(None)))
    - yield replace(plain, chili_for=tuple(sorted(lacking - kept)))
  hibachi.cooking.Cooking.options:
    - yield Stop(None)
  hibachi.throwing.Throwing.options:
    - return throws(self.position, None, self.values)
  hibachi.throwing.throws:
    - return (Throw(None, value, space) for value in values for space in position.components.spaces)
    - return (Throw(player, None, space) for value in values for space in position.components.spaces)
    - return (Throw(player, value, None) for value in values for space in position.components.spaces)

no file's ruling reaches the change:
  hanami.choices._targets:
    - return [space for space in own if placing.may_target(None, space)] if pieces.fresh else own
    - return [space for space in own if placing.may_target(pieces, None)] if pieces.fresh else own
    - return [space for space in own if placing.may_target(space)] if pieces.fresh else own
    - return [space for space in own if placing.may_target(pieces, )] if pieces.fresh else own
  hanami.choices.placements:
    - 'if pieces.normal: => if False:'
    - tiles = None
    - tiles = [tile for tile in tiles if placing.is_normal(tile)]
    - tiles = [tile for tile in tiles if not placing.is_normal(None)]
  hanami.pieces.Pieces.__init__:
    - 'name: {**_NO_TOKENS, **position.collected.get(name, None)} for name in self.players'
    - 'name: {**_NO_TOKENS, **position.collected.get(name, )} for name in self.players'
  hanami.placing._aim:
    - 'if isinstance(facing, Direction): => if False:'
    - 'if isinstance(None, Direction):'
    - 'if ring[facing]: => if False:'
  hanami.placing.place:
    - 'if kind is Kind.MOVE: => if False:'
    - raise IllegalAction("XXmoveXX", "the move tile is played as `move SPACE to SPACE`")
  hanami.scoring.score:
    - 'token: leader({player: counts.get(token, None) for player, counts in collected.items()})'
    - 'token: leader({player: counts.get(token, ) for player, counts in collected.items()})'
    - 'token: leader({player: counts.get(token, 1) for player, counts in collected.items()})'
  hibachi.actions.advance:
    - return _to_next_space(None, progress.space, log)
    - return _to_next_space(position, None, log)
    - return _to_next_space(position, progress.space, None)
    - return _to_next_space(progress.space, log)
    - return _to_next_space(position, log)
    - return _to_next_space(position, progress.space, )
  hibachi.arithmetic.totals:
    - found[chip.owner] = found.get(chip.owner, 0) + chip.value
    - found[chip.owner] = found.get(chip.owner, 0) + (chip.value or 1)
  hibachi.arithmetic.values_of:
    - values = (chip.value for chip in chips if chip.owner == player)
  hibachi.cards.next_recipes:
    - every = None
    - every = combinations(None, RECIPE_CARDS)
    - every = combinations(sorted(position.components.ingredients), None)
    - every = combinations(RECIPE_CARDS)
    - every = combinations(sorted(position.components.ingredients), )
    - every = combinations(sorted(None), RECIPE_CARDS)
    - return (recipe for recipe in every if why_not_next(None, recipe) is None)
    - return (recipe for recipe in every if why_not_next(position, None) is None)
    - return (recipe for recipe in every if why_not_next(recipe) is None)
    - return (recipe for recipe in every if why_not_next(position, ) is None)
    - return (recipe for recipe in every if why_not_next(position, recipe) is not None)

the code gives the same results with it:
  hanami.abilities._swapped:
    - 'if terrain is not Terrain.PARK: => if False:'
  hanami.abilities.use:
    - 'if held is None: => if False:'
  hanami.choices.Choices.add:
    - 'if seconds:'
    - self.size = len(firsts) * len(seconds)
  hanami.choices._targets:
    - return [space for space in own if placing.may_target(pieces, space)] if (pieces.fresh) and False else own
    - return [space for space in own if placing.may_target(pieces, space)] if (pieces.fresh) or True else own
  hanami.choices.placements:
    - 'if not tiles or pieces.passed: => if False:'
    - 'if not tiles and pieces.passed:'
    - 'if not tiles:'
    - 'if pieces.passed:'
  hanami.contest.touching:
    - found.append(Touching(space, placed, faced, tiles.get(faced) if (faced) or True else None))
  hanami.ending.award_parks:
    - 'if not surrounded: => if False:'
  hanami.ending.plainly_over:
    - 'if TIES_FULL in reasons or STALEMATE in reasons:'
  hanami.hand.check_held:
    - 'if tile not in pieces.start.tile_set.tiles: => if False:'
  hanami.hand.draw:
    - 'if mover not in pieces.hands or count < 0:'
  hanami.hand.rest:
    - left.subtract(pieces.piles.get(mover, None))
    - left.subtract(pieces.piles.get(mover, ))
  hanami.pieces.Pieces.__init__:
    - 'self.endings: tuple[str, ...] = None'
  hanami.pieces.Pieces.begin_turn:
    - self.acted = None
    - self.passed = None
    - 'self.normal: Tile | None = ""'
  hanami.placing.move:
    - tile = pieces.start.tile_set.by_name.get(None, Tile(Kind.MOVE))
    - 'if source in pieces.fresh: => if False:'
    - pieces.fresh = (target,)
  hanami.placing.place:
    - under = ""
  hanami.state.State.apply:
    - self._check_not_over() => pass
  hanami.state.State.finish_turn:
    - self._check_not_over() => pass
  hibachi.bowls.Selling.take:
    - 'if left != price:'
  hibachi.cards.Draw.is_certain:
    - return self.more == len(self.pool) and len(set(self.pool)) == 1
    - return self.more == len(self.pool)
    - return len(set(self.pool)) == 1
  hibachi.cards.Draw.sets:
    - 'if self.is_certain: => if False:'
    - 'if arithmetic.holds(self.pool, None):'
  hibachi.chilies.earned:
    - 'for player, missed, taken in zip(order, misses, takings, strict=None):'
    - 'for player, missed, taken in zip(order, misses, takings, strict=False):'
  hibachi.cooking.advance:
    - progress = position.progress or Progress(None, player=position.head_chef)
  hibachi.flow.unknown_space:
    - 'if progress and has_unknown(position, progress.space):'
  hibachi.geometry._boxes_within:
    - low.x - high.x <= gap or low.y - high.y <= gap
    - low.x - high.x <= gap
    - low.y - high.y <= gap
    - low.x - high.x < gap and low.y - high.y <= gap
    - low.x - high.x <= gap and low.y - high.y < gap
    - for low, high in ((first[0], second[1]), (second[1], first[1]))
  hibachi.geometry._encloses:
    - (_turn(a, b, point) >= 0) == (b.y > a.y)
    - (_turn(a, b, point) > 0) != (b.y > a.y)
    - (_turn(a, b, point) > 0) == (b.y >= a.y)
  hibachi.referee._reveal:
    - space = unknown_space(position)
    - space = unknown_space(position) or "XXXX"
  hibachi.referee.adjudicate:
    - written = decision.accepts(step)
  hibachi.reset.advance:
    - return Dealing(position, TABLE, draw) if (draw.count) or True else _new_round(draw.taking((), log))
  hibachi.throwing.knock_refusal:
    - 'named = sum((k.chip, k.source) == (chip, knock.source) for k in knocks[: index + 2])'
    - 'if chip not in there: => if False:'
