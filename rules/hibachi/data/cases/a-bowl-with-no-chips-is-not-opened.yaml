title: A bowl with no chips is not opened
rules: [bowl-order]
reasoning: >-
  Red would like to sell rice, but nobody threw there.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 500]
  fish: [red 400]
hands: {red: [rice]}
play:
  - red: opens rice
expect:
  legal: false
  illegal: {step: 1, rule: bowl-order}
