title: A knock must name a chip where it lies
rules: [knock]
reasoning: >-
  Blue's 600 is on the egg, not on the fish.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  egg: [blue 600]
play:
  - red: throws 100 -> fish knocking blue 600 from fish to miss
expect:
  legal: false
  illegal: {step: 1, rule: knock}
  position:
    chips: {egg: [blue 600], fish: []}
