# Each mutant that nothing kills, under the reason why it cannot change a ruling.

it changes only wording, grounds or the order of explanations:
  hanami.abilities._taiyaki:
    - check_free(pieces, action.space, Terrain.WATER, None, "taiyaki")
    - check_free(pieces, action.space, Terrain.WATER, "taiyaki")
  hanami.abilities._bicycle:
    - check_free(pieces, slide.target, Terrain.LAND, None, "bicycle")
  hanami.choices.placements:
    - by_kind.setdefault(tile.kind if tile.kind in _NOT_PLAIN else None, []).append(None)
    - 'choices.add(lambda tile, aim: None, alike, _aims(pieces, land))'
    - 'choices.add(lambda tile, aim: steps.Place(None, *aim), alike, _aims(pieces, land))'
    - 'choices.add(lambda tile, aim: steps.Place(*aim), alike, _aims(pieces, land))'
  hanami.choices._add_moves:
    - (aimed if re_aim and placed.facing is not None else plain).append(None)
    - 'choices.add(lambda source, aim: None, aimed, _aims(pieces, land))'
    - 'choices.add(lambda source, aim: steps.Move(None, *aim), aimed, _aims(pieces, land))'
    - 'choices.add(lambda source, aim: steps.Move(*aim), aimed, _aims(pieces, land))'
  hanami.contest.touching:
    - found.append(Touching(None, placed, faced, tiles.get(faced) if faced else None))
    - found.append(Touching(space, placed, None, tiles.get(faced) if faced else None))
  hanami.ending.award_parks:
    - 'for park in sorted(surrounded, key=None):'
    - 'for park in sorted(surrounded, ):'
  hanami.ending.endings:
    - reasons.append(None)
  hanami.hand.check_held:
    - held = None
    - held = ", ".join(map(str, hand)) and "nothing"
    - held = ", ".join(map(str, hand))
    - held = "nothing"
    - held = ", ".join(map(str, hand)) or "XXnothingXX"
  hanami.placing.place:
    - check_free(pieces, space, Terrain.WATER if kind is Kind.BOAT else Terrain.LAND, None)
  hanami.placing.move:
    - check_free(pieces, target, Terrain.LAND, None, "move")
  hanami.referee.adjudicate:
    - illegal = Illegal(step, breach.rule, None)
    - events=tuple(commentary.events), => rests_on=tuple(commentary.rests_on),
    - rests_on=tuple(commentary.rests_on), => )
  hanami.scoring.tie_breaks:
    - 'if len(level) == 1: => if False:'
  hibachi.actions.BonusThrowing.take:
    - position = throwing.landed(position, step, None, log)
  hibachi.bowls.Selling._sold:
    - 'if own: => if False:'
    - values = list(arithmetic.values_of(None, own))
  hibachi.cards.Draw.why_not:
    - name = None
    - left = None
    - left = (self.sure + self.pool).count(None)
  hibachi.cooking.Cooking._not_open:
    - 'if step.recipe in position.menu: => if False:'
    - 'if step.recipe not in position.menu:'
  hibachi.decision.Decision.choice:
    - return Choice(self.player, None, f"{self.player} must {self.task()}", self.summary())
    - return Choice(self.player, self.rule, None, self.summary())
    - return Choice(self.player, f"{self.player} must {self.task()}", self.summary())
    - return Choice(self.player, self.rule, self.summary())
    - return Choice(self.player, self.rule, f"{self.player} must {self.task()}", )
  hibachi.referee.adjudicate:
    - history.append(Taken(decision, taken, None, position))
    - refusal = _refusal(step, start, position, decision, history, None)
    - refusal = _refusal(step, start, position, decision, history, log.steps - 1)
    - refusal = _refusal(step, start, position, decision, history, log.steps + 2)
    - illegal = Illegal(log.steps + 1, refusal.rule, None)
    - events=tuple(log.events), => rests_on=log.rests_on(),
    - rests_on=log.rests_on(), => )
  hibachi.referee._refusal:
    - raise BadStep(None, number)
    - 'raise BadStep(f"step {number} cannot be judged: {_reveal(position).text}", None)'
    - raise BadStep(number)
    - 'raise BadStep(f"step {number} cannot be judged: {_reveal(position).text}", )'
  hibachi.referee._reveal:
    - owners = dict.fromkeys(chip.owner for chip in position.chips[space] if chip.value is not None)
    - return Choice(TABLE, None, f"{text} there")
    - return Choice(TABLE, "action" if space in ACTIONS else "sale", None)
    - return Choice(TABLE, "action" if (space in ACTIONS) and False else "sale", f"{text} there")
    - return Choice(TABLE, "action" if (space in ACTIONS) or True else "sale", f"{text} there")
    - return Choice(TABLE, "XXactionXX" if space in ACTIONS else "sale", f"{text} there")
    - return Choice(TABLE, "action" if space not in ACTIONS else "sale", f"{text} there")
    - return Choice(TABLE, "action" if space in ACTIONS else "XXsaleXX", f"{text} there")
  hibachi.throwing.Throwing.take:
    - return landed(self.position, step, None, log)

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
    - yield from throwing.throws(self.position, None, self._values)
    - yield DeclineThrow(None)
  hibachi.actions.Keeping.options:
    - return (Keep(None, ingredient) for ingredient in self.draw.possible)
  hibachi.actions.Reserving.options:
    - return (Reserve(None, recipe) for recipe in cards.next_recipes(self.position))
  hibachi.bowls.Opening.options:
    - return (Open(None, bowl) for bowl in _bowls_with_chips(self.position))
  hibachi.bowls.Selling.options:
    - return (Sell(None, self.bowl, count) for count in range(self._held + 1))
    - return (Sell(self.player, None, count) for count in range(self._held + 1))
    - return (Sell(self.player, self.bowl, None) for count in range(self._held + 1))
    - return (Sell(self.player, self.bowl, count) for count in range(self._held + 2))
  hibachi.bowls.Offer.options:
    - yield Buy(None, self.bowl, self.price)
    - yield Buy(self.player, None, self.price)
    - yield Buy(self.player, self.bowl, None)
    - yield Decline(None, self.bowl, self.price)
    - yield Decline(self.player, None, self.price)
    - yield Decline(self.player, self.bowl, None)
  hibachi.cards.next_recipes:
    - return iter(position.recipe_deck[:2])
  hibachi.cooking.Cooking.options:
    - yield Cook(None, recipe)
    - yield Cook(None, recipe, reserved=True)
    - yield Cook(player, recipe, reserved=None)
    - yield Cook(player, recipe, )
    - yield Cook(player, recipe, reserved=False)
    - yield Stop(None)
  hibachi.throwing.Throwing.options:
    - return throws(self.position, None, unthrown(self.position, self.player))
    - return throws(self.position, self.player, unthrown(self.position, None))
  hibachi.throwing.throws:
    - return (Throw(None, value, space) for value in values for space in position.components.spaces)
    - return (Throw(player, None, space) for value in values for space in position.components.spaces)
    - return (Throw(player, value, None) for value in values for space in position.components.spaces)

no file's ruling reaches the change:
  hanami.choices.placements:
    - 'if pieces.normal: => if False:'
    - tiles = None
    - tiles = [tile for tile in tiles if placing.is_normal(tile)]
    - tiles = [tile for tile in tiles if not placing.is_normal(None)]
  hanami.choices._targets:
    - return [space for space in own if placing.may_target(None, space)] if pieces.fresh else own
    - return [space for space in own if placing.may_target(pieces, None)] if pieces.fresh else own
    - return [space for space in own if placing.may_target(space)] if pieces.fresh else own
    - return [space for space in own if placing.may_target(pieces, )] if pieces.fresh else own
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
    - return _after(None, progress.space)
    - return _after(position, None)
    - return _after(progress.space)
    - return _after(position, )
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
  hibachi.arithmetic.totals:
    - found[chip.owner] = found.get(chip.owner, 0) + chip.value
    - found[chip.owner] = found.get(chip.owner, 0) + (chip.value or 1)
  hibachi.arithmetic.values_of:
    - values = (chip.value for chip in chips if chip.owner == player)

the code gives the same results with it:
  hanami.abilities.use:
    - 'if held is None: => if False:'
  hanami.abilities._swapped:
    - 'if terrain is not Terrain.PARK: => if False:'
  hanami.choices.Choices.add:
    - 'if firsts or seconds:'
    - 'if firsts:'
    - 'if seconds:'
    - self.size = len(firsts) * len(seconds)
  hanami.choices.placements:
    - 'if not tiles or pieces.passed: => if False:'
    - 'if not tiles and pieces.passed:'
    - 'if not tiles:'
    - 'if pieces.passed:'
  hanami.choices._targets:
    - return [space for space in own if placing.may_target(pieces, space)] if (pieces.fresh) and False else own
    - return [space for space in own if placing.may_target(pieces, space)] if (pieces.fresh) or True else own
  hanami.contest.add_up:
    - totals = dict.fromkeys(players, 1)
  hanami.contest.touching:
    - found.append(Touching(space, placed, faced, tiles.get(faced) if (faced) or True else None))
  hanami.ending.award_parks:
    - 'if not surrounded: => if False:'
  hanami.hand.rest:
    - left.subtract(pieces.piles.get(mover, None))
    - left.subtract(pieces.piles.get(mover, ))
  hanami.hand.check_held:
    - 'if tile not in pieces.start.tile_set.tiles: => if False:'
  hanami.hand.draw:
    - 'if mover not in pieces.hands or count < 0:'
  hanami.pieces.Pieces.__init__:
    - 'self.endings: tuple[str, ...] = None'
  hanami.pieces.Pieces.begin_turn:
    - self.acted = None
    - self.passed = None
    - 'self.normal: Tile | None = ""'
  hanami.placing.place:
    - under = ""
  hanami.placing.move:
    - tile = pieces.start.tile_set.by_name.get(None, Tile(Kind.MOVE))
    - 'if source in pieces.fresh: => if False:'
    - pieces.fresh = (target,)
  hanami.state.State.apply:
    - self._check_not_over() => pass
  hanami.state.State.finish_turn:
    - self._check_not_over() => pass
  hibachi.bowls.Selling.take:
    - 'if later or left != price:'
    - 'if later:'
    - 'if left != price:'
  hibachi.cards.Draw.is_certain:
    - return self.more == len(self.pool) and len(set(self.pool)) == 1
    - return self.more == len(self.pool)
    - return len(set(self.pool)) == 1
  hibachi.cards.Draw.sets:
    - 'if self.is_certain: => if False:'
    - 'if kernels.holds(self.pool, None):'
  hibachi.cooking.advance:
    - progress = position.progress or Progress(None, player=position.head_chef)
  hibachi.flow.unknown_space:
    - 'if progress and has_unknown(position, progress.space):'
  hibachi.geometry._encloses:
    - (_turn(a, b, point) >= 0) == (b.y > a.y)
    - (_turn(a, b, point) > 0) != (b.y > a.y)
    - (_turn(a, b, point) > 0) == (b.y >= a.y)
  hibachi.geometry._boxes_within:
    - low.x - high.x <= gap or low.y - high.y <= gap
    - low.x - high.x <= gap
    - low.y - high.y <= gap
    - low.x - high.x < gap and low.y - high.y <= gap
    - low.x - high.x <= gap and low.y - high.y < gap
    - for low, high in ((first[0], second[1]), (second[1], first[1]))
  hibachi.referee.adjudicate:
    - written = decision.concerns(step) and not decision.refusal(step)
  hibachi.referee._reveal:
    - space = unknown_space(position)
    - space = unknown_space(position) or "XXXX"
  hibachi.reset.advance:
    - return Dealing(position, TABLE, draw) if (draw.count) or True else _new_round(draw.taking((), log))
    - return Dealing(None, TABLE, draw) if draw.count else _new_round(draw.taking((), log))
  hibachi.throwing.knock_refusal:
    - 'named = sum((k.chip, k.source) == (chip, knock.source) for k in knocks[: index + 2])'
    - 'if chip not in there: => if False:'
