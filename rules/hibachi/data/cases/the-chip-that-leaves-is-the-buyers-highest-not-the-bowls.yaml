title: The chip that leaves is the buyer's highest, not the bowl's
rules: [purchase]
reasoning: >-
  Red's 500 leaves, although blue's 600 is higher. Blue then leads, and red has 200 left.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 200, red 500, blue 600]
market: {egg: 3}
play:
  - red: buys egg for 700
  - blue: buys egg for 600
  - red: buys egg for 200
expect:
  legal: true
  over: false
  position:
    money: {red: 1100, blue: 1400}
