title: A chip knocked off the board earns no new throw
rules: [knock, throw]
reasoning: >-
  Blue's chip still counts as thrown. Both have thrown once, so the head chef is next, and then
  red.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue 600]
play:
  - red: throws 100 -> fish knocking blue 600 from fish to out
  - blue: throws 500 -> fish
expect:
  legal: true
  over: false
  waiting: {player: red}
  position:
    chips: {fish: [red 100, blue 500], out: [blue 600]}
