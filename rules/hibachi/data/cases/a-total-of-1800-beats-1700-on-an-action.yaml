title: A total of 1,800 beats 1,700 on an action
rules: [action]
reasoning: >-
  All four chips count, and 1,800 is the most that they can make.
game: hibachi
players: [red, blue]
phase: actions
chips:
  head-chef: [red 200, red 400, red 500, red 600, blue 300, blue 400, blue 500, blue 600]
expect:
  legal: true
  over: false
  position:
    head_chef: blue
