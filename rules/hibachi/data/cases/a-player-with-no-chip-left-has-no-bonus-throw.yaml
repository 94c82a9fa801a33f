title: A player with no chip left has no bonus throw
rules: [bonus-throw]
reasoning: >-
  No real round reaches this, but a record that lists all six of red's chips goes straight on.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  head-chef: [blue 100]
  miss: [red 200, red 300, red 400, red 500, red 600]
expect:
  legal: true
  over: false
  waiting: {player: table}
  position:
    head_chef: blue
