title: Under the option returned, a chip that went over the rim stays out
rules: [bonus-throw]
reasoning: >-
  Only the chips just cleared from the bonus throw space come back.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  out: [red 600]
options: {bonus_chip: returned}
play:
  - red: throws 600 -> fish
expect:
  legal: false
  illegal: {step: 1, rule: bonus-throw}
