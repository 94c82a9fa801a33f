title: Chips that were out come back for the next round
rules: [reset, throw]
reasoning: >-
  Red's 600 went over the rim last round, and can be thrown again now.
game: hibachi
players: [red, blue]
head_chef: blue
phase: cooking
chips:
  out: [red 600]
  miss: [blue 100]
menu: [egg+meat+rice, fish+onion+rice]
play:
  - table: deals egg, egg, fish, meat
  - red: throws 600 -> fish
expect:
  legal: true
  over: false
  position:
    chips: {fish: [red 600], out: [], miss: []}
