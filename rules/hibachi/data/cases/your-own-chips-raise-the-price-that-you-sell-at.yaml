title: Your own chips raise the price that you sell at
rules: [sale]
reasoning: >-
  The price is all the chips together: 600 + 500 + 100 for each card.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 600, red 500, blue 100]
hands: {red: [egg, egg, rice]}
play:
  - red: sells 2 egg
expect:
  legal: true
  over: false
  position:
    money: {red: 4400}
    hands: {red: [rice]}
    discards: [egg, egg]
