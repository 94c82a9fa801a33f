title: Cards that were sold cannot be cooked
rules: [sale, cook]
reasoning: >-
  Red sold both eggs.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 300]
menu: [egg+meat+rice, fish+onion+rice]
hands: {red: [egg, egg, meat, rice]}
play:
  - red: sells 2 egg
  - red: cooks egg+meat+rice
expect:
  legal: false
  illegal: {step: 2, rule: cook}
