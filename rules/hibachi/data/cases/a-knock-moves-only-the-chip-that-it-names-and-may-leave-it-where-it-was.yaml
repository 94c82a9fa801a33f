title: A knock moves only the chip that it names, and may leave it where it was
rules: [knock]
reasoning: >-
  Red's 300 leaves the bowl, and blue's 200 stays in it. Red has 100 + 500.
game: hibachi
players: [red, blue]
chips:
  egg: [red 100, red 300, red 500, blue 200]
  miss: [red 200, blue 100, blue 300]
market: {egg: 1}
play:
  - blue: throws 400 -> miss knocking red 300 from egg to miss and blue 200 from egg to egg
  - red: buys egg for 600
expect:
  legal: true
  over: false
  position:
    money: {red: 1400}
