title: Six chilies cook a whole recipe
rules: [chili-cook]
reasoning: >-
  There is no limit but what the player can pay, so red needs no card at all.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
chilies: {red: 6}
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  position:
    cooked: {red: 1}
    chilies: {red: 0}
    discards: []
