title: A bonus ingredient can be sold in the same round
rules: [bonus-ingredient, sale]
reasoning: >-
  The actions come before the bowls, so red holds the fish when its bowl is opened.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 200]
  fish: [blue 600]
play:
  - red: keeps fish
  - red: sells 1 fish
expect:
  legal: true
  over: false
  position:
    hands: {red: []}
    money: {red: 2600}
