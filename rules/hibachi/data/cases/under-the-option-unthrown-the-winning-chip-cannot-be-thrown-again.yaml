title: Under the option unthrown, the winning chip cannot be thrown again
rules: [bonus-throw]
reasoning: >-
  By default the bonus throw uses one of the chips that the player has kept back.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 600]
options: {bonus_chip: unthrown}
play:
  - red: throws 600 -> fish
expect:
  legal: false
  illegal: {step: 1, rule: bonus-throw}
