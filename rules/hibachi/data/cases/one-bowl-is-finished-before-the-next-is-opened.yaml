title: One bowl is finished before the next is opened
rules: [bowl-order]
reasoning: >-
  Blue has still to answer the offer of an egg.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 500]
  fish: [red 400]
  rice: [red 100]
market: {egg: 1}
play:
  - red: opens egg
  - red: opens fish
expect:
  legal: false
  illegal: {step: 2}
  waiting: {player: blue}
