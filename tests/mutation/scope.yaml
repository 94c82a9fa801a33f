# What `make mutate` changes.

# Each file of rule logic, with its functions that no ruling calls: they serve bots, the search,
# or the checking of a table's measurements.
modules:
  hanami.abilities: []
  hanami.choices: [add_each, __iter__, __getitem__, add_ability_uses, _add_swaps, _spaces_for]
  hanami.contest: [gaps]
  hanami.ending: []
  hanami.hand: []
  hanami.pieces: []
  hanami.placing: []
  hanami.referee: []
  hanami.scoring: [decided_by]
  hanami.state: [__init__, legal_actions, can_finish_turn, play]
  hibachi.actions: []
  hibachi.bowls: []
  hibachi.cards: []
  hibachi.chilies: []
  hibachi.chips: []
  hibachi.cooking: []
  hibachi.decision: []
  hibachi.flow: []
  hibachi.hole: [shown_together, neighbours, lie_together, _neighbour_set, _pairs_nearer_than]
  hibachi.arithmetic: []
  hibachi.geometry: [nearer_than, is_simple, _meet]
  hibachi.referee: []
  hibachi.reset: []
  hibachi.throwing: []

# What only explains a ruling, or notes its grounds, is left as it is.
wording:
  refusals: [IllegalAction, Refusal]
  variables: [reason, text, why, what, how, verb, deed, weak, needs, bowls, holds, sale, seen, lacking,
    only_fast, by_option, took_fresh, detail, used, limit]
  functions: [say, rest_on, task, summary, rests_on, recipe_rests_on, listed, unlisted, occupant,
    a_space_of, standings, tie_break, explain_tie, throws_in_brief, open_parks, breach, end,
    _sum_text, _tied, _explain, _shortage, _shortfall, _absence, _ends]
