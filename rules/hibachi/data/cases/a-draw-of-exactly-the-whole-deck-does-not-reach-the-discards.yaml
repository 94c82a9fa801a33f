title: A draw of exactly the whole deck does not reach the discards
rules: [bonus-ingredient, empty-deck]
reasoning: >-
  Red draws the last two cards. Nothing is shuffled, so the rice cannot come.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 200]
deck: [egg, fish]
discards: [rice]
play:
  - red: keeps rice
expect:
  legal: false
  illegal: {step: 1, rule: bonus-ingredient}
