title: A bonus throw cannot knock a chip that was just cleared
rules: [bonus-throw, knock]
reasoning: >-
  The chips on the bonus throw space leave the board before the winner throws.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 300, blue 200]
play:
  - red: throws 600 -> miss knocking blue 200 from bonus-throw to fish
expect:
  legal: false
  illegal: {step: 1, rule: knock}
