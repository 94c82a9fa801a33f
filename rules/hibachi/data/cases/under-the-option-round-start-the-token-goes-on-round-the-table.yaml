title: Under the option round-start, the token goes on round the table
rules: [reset, head-chef]
reasoning: >-
  Blue wins the token, but red began the round, so blue begins the next. Red begins the one after.
game: hibachi
players: [red, blue]
phase: actions
options: {rotation: round-start}
menu: [fish+onion+rice, noodles+rice+shrimp]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
chips:
  head-chef: [blue 100]
play:
  - blue: throws 100 -> miss
  - red: throws 100 -> miss
  - blue: throws 200 -> miss
  - red: throws 200 -> miss
  - blue: throws 300 -> miss
  - red: throws 300 -> miss
  - blue: throws 400 -> miss
  - red: throws 400 -> miss
  - red: throws 100 -> miss
expect:
  legal: true
  over: false
  position:
    head_chef: red
