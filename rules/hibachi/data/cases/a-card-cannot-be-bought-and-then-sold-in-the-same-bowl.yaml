title: A card cannot be bought and then sold in the same bowl
rules: [sale, purchase]
reasoning: >-
  All sales come before the first purchase.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300, blue 200]
market: {egg: 2}
play:
  - red: buys egg for 300
  - red: sells 1 egg
expect:
  legal: false
  illegal: {step: 2, rule: sale}
  waiting: {player: blue}
