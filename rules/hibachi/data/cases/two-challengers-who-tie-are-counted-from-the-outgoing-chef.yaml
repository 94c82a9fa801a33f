title: Two challengers who tie are counted from the outgoing chef
rules: [head-chef, chef-order]
reasoning: >-
  From blue, black comes before red.
game: hibachi
players: [red, blue, black]
head_chef: blue
phase: actions
chips:
  head-chef: [red 400, black 400]
expect:
  legal: true
  over: false
  position:
    head_chef: black
