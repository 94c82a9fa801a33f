title: A deck made from the discards stays shuffled
rules: [empty-deck]
reasoning: >-
  After red's draw, any four of the other five can be dealt.
game: hibachi
players: [red, blue]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
chips:
  bonus-ingredient: [red 100]
deck: []
discards: [egg, fish, meat, onion, rice, shrimp]
play:
  - red: keeps egg
  - table: deals meat, onion, rice, shrimp
expect:
  legal: true
  over: false
  position:
    deck: [fish]
