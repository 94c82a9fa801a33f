title: All nine bowls can be opened in one round
rules: [bowl-order]
reasoning: >-
  The head chef opens them in any order. The broccoli is last, and red buys it.
game: hibachi
players: [red, blue, black]
phase: bowls
chips:
  broccoli: [red 100]
  egg: [blue 100]
  fish: [black 100]
  meat: [red 200]
  mushroom: [blue 200]
  noodles: [black 200]
  onion: [red 300]
  rice: [blue 300]
  shrimp: [black 300]
market: {broccoli: 1}
play:
  - red: opens shrimp
  - red: opens rice
  - red: opens onion
  - red: opens noodles
  - red: opens mushroom
  - red: opens meat
  - red: opens fish
  - red: opens egg
  - red: buys broccoli for 100
expect:
  legal: true
  over: false
  position:
    hands: {red: [broccoli]}
