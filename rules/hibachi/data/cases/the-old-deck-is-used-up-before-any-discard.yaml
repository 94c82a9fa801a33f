title: The old deck is used up before any discard
rules: [empty-deck, reset]
reasoning: >-
  The egg and the fish must both be among the four cards.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
deck: [egg, fish]
discards: [meat, rice, onion]
play:
  - table: deals egg, meat, onion, rice
expect:
  legal: false
  illegal: {step: 1, rule: reset}
