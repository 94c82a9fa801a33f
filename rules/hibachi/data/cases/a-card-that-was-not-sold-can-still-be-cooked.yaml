title: A card that was not sold can still be cooked
rules: [sale, cook]
reasoning: >-
  Red sells two eggs of three, and cooks with the last.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 300]
menu: [egg+meat+rice, fish+onion+rice]
hands: {red: [egg, egg, egg, meat, rice]}
play:
  - red: sells 2 egg
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    money: {red: 2600}
    cooked: {red: 1}
