title: Twelve chips can make six cards worth 36,000 yen
rules: [sale]
reasoning: >-
  Each player has 1,500 in the bowl, so a card sells for 6,000. Green holds all six. Neither a price
  nor a purse has a limit.
game: hibachi
players: [red, blue, black, green]
phase: bowls
chips:
  egg: [red 400, red 500, red 600,
    blue 400, blue 500, blue 600,
    black 400, black 500, black 600,
    green 400, green 500, green 600]
hands: {green: [egg, egg, egg, egg, egg, egg]}
play:
  - green: sells 6 egg
expect:
  legal: true
  over: false
  position:
    money: {green: 38000}
    hands: {green: []}
