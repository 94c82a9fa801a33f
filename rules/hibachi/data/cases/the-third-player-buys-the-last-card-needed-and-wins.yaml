title: The third player buys the last card needed and wins
rules: [third-recipe, purchase]
reasoning: >-
  Three recipes win a game of three, and a card can be cooked in the round that it is bought.
game: hibachi
players: [red, blue, black]
phase: bowls
chips:
  egg: [black 100]
market: {egg: 1}
menu: [egg+meat+rice, fish+onion+rice]
hands: {black: [meat, rice]}
cooked: {black: 2}
play:
  - black: buys egg for 100
  - black: cooks egg+meat+rice
expect:
  legal: true
  over: true
  winners: [black]
