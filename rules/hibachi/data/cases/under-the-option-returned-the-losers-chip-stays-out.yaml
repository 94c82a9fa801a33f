title: Under the option returned, the loser's chip stays out
rules: [bonus-throw]
reasoning: >-
  Only the chip that is thrown again comes back onto the board.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 600, blue 200]
market: {fish: 1}
options: {bonus_chip: returned}
play:
  - red: throws 600 -> fish
expect:
  legal: true
  over: false
  position:
    chips: {fish: [red 600], out: [blue 200]}
