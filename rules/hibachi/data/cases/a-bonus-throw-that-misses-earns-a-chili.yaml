title: A bonus throw that misses earns a chili
rules: [chili-earn, bonus-throw]
reasoning: >-
  The bonus throw is the first of the four actions, so it lands before the chilies are handed out.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 300]
play:
  - red: throws 100 -> miss
expect:
  legal: true
  position:
    chilies: {red: 1, blue: 0}
