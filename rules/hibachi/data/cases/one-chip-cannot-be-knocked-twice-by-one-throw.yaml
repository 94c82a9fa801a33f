title: One chip cannot be knocked twice by one throw
rules: [knock]
reasoning: >-
  A knock says where the chip was before the throw and where it ends.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue 600]
play:
  - red: throws 100 -> miss knocking blue 600 from fish to egg and blue 600 from fish to rice
expect:
  legal: false
  illegal: {step: 1, rule: knock}
