title: Face-down chips count towards a player's six
rules: [bonus-throw, throw]
reasoning: >-
  Whatever their values, all six of red's chips are listed, so there is none for the bonus throw.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  miss: [red hidden, red hidden, red hidden, red hidden, red hidden]
play:
  - red: throws ? -> fish
expect:
  legal: false
  illegal: {step: 1}
