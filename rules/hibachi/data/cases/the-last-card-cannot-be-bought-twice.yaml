title: The last card cannot be bought twice
rules: [purchase]
reasoning: >-
  Red has taken it, so blue gets no offer.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300, blue 200]
market: {egg: 1}
play:
  - red: buys egg for 300
  - blue: buys egg for 200
expect:
  legal: false
  illegal: {step: 2}
