title: The head chef keeps the token on a tie for it
rules: [head-chef, chef-order]
reasoning: >-
  The tie is broken from the player who holds the token.
game: hibachi
players: [red, blue]
head_chef: blue
phase: actions
chips:
  head-chef: [red 400, blue 400]
expect:
  legal: true
  over: false
  position:
    head_chef: blue
