title: A bonus throw onto its own space is no miss
rules: [chili-earn, bonus-throw]
reasoning: >-
  The chip does nothing there, but it is on a space, and so it earns no chili.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 300]
play:
  - red: throws 100 -> bonus-throw
expect:
  legal: true
  position:
    chilies: {red: 0}
