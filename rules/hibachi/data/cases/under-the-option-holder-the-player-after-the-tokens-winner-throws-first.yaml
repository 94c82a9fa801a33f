title: Under the option holder, the player after the token's winner throws first
rules: [reset, head-chef]
reasoning: >-
  Blue wins the token, and it passes on to black.
game: hibachi
players: [red, blue, black]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
chips:
  head-chef: [blue 100]
play:
  - black: throws 100 -> miss
expect:
  legal: true
  over: false
  position:
    head_chef: black
