title: Only the open bowl's ingredient can be sold
rules: [sale]
reasoning: >-
  The price of 600 is for eggs.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 600]
hands: {red: [egg, rice]}
play:
  - red: sells 1 rice
expect:
  legal: false
  illegal: {step: 1, rule: sale}
