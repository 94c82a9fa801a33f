# What is in the box. A game file's `components` key replaces any of these.

# Nine bowls is told. Six of the names are reported; onion, rice and shrimp are stand-ins.
ingredients: [broccoli, egg, fish, meat, mushroom, noodles, onion, rice, shrimp]

# Of each ingredient (reported).
cards: 6

# That there are 18 is reported. These are stand-ins, used only to deal new games.
recipes:
  - broccoli+egg+meat
  - broccoli+egg+shrimp
  - broccoli+fish+noodles
  - broccoli+fish+shrimp
  - broccoli+meat+mushroom
  - broccoli+onion+rice
  - egg+fish+mushroom
  - egg+fish+noodles
  - egg+meat+rice
  - egg+noodles+onion
  - fish+meat+onion
  - fish+onion+rice
  - meat+mushroom+noodles
  - meat+onion+shrimp
  - mushroom+noodles+rice
  - mushroom+onion+shrimp
  - mushroom+rice+shrimp
  - noodles+rice+shrimp

# Each player's yen at the start (told).
money: 2000

# What `edition: retail` changes or adds. All of it is reported by reviews; the rulebook was not read.
retail:
  money: 1600          # one review says so; another says 2,000
  market: 6            # cards in each deal, at any number of players
  menu: 3              # recipes, at any number of players
  chilies: 10          # chili cards in all
  chilies_per_card: 2  # how many stand for one ingredient
