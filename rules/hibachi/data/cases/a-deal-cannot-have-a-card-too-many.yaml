title: A deal cannot have a card too many
rules: [reset]
reasoning: >-
  Two players are dealt four.
game: hibachi
players: [red, blue]
phase: reset
menu: [fish+onion+rice, noodles+rice+shrimp]
play:
  - table: deals egg, fish, meat, onion, rice
expect:
  legal: false
  illegal: {step: 1, rule: reset}
