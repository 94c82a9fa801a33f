title: A new round brings no new money
rules: [reset, afford]
reasoning: >-
  Red still has nothing, and cannot buy the egg.
game: hibachi
players: [red, blue]
phase: reset
menu: [fish+onion+rice, noodles+rice+shrimp]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
money: {red: 0}
play:
  - blue: throws 100 -> miss
  - red: throws 100 -> egg
  - blue: throws 200 -> miss
  - red: throws 200 -> miss
  - blue: throws 300 -> miss
  - red: throws 300 -> miss
  - blue: throws 400 -> miss
  - red: throws 400 -> miss
  - red: buys egg for 100
expect:
  legal: false
  illegal: {step: 9, rule: afford}
