title: Misses and a chip left on the bonus throw space come back at the reset
rules: [reset, bonus-throw]
reasoning: >-
  Red's bonus throw earns no second one. In the next round blue starts, and red throws both chips
  again.
game: hibachi
players: [red, blue]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
chips:
  bonus-throw: [red 100]
  miss: [red 300]
play:
  - red: throws 200 -> bonus-throw
  - blue: throws 100 -> miss
  - red: throws 200 -> miss
  - blue: throws 200 -> miss
  - red: throws 300 -> miss
expect:
  legal: true
  over: false
  position:
    phase: throwing
    head_chef: blue
