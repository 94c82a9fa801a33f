title: Under the option returned, the winning chip can be thrown again
rules: [bonus-throw]
reasoning: >-
  With this option the 600 comes back from the bonus throw space, and can bid for the fish.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 600]
market: {fish: 1}
options: {bonus_chip: returned}
play:
  - red: throws 600 -> fish
expect:
  legal: true
  over: false
  waiting: {player: red}
  position:
    chips: {fish: [red 600], out: []}
