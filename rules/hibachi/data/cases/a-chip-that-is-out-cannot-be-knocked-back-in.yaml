title: A chip that is out cannot be knocked back in
rules: [knock]
reasoning: >-
  It has left the table for the round.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  out: [blue 600]
play:
  - red: throws 100 -> fish knocking blue 600 from out to fish
expect:
  legal: false
  illegal: {step: 1, rule: knock}
