title: A record must name a recipe reserved from an unlisted deck
rules: [reserve]
reasoning: >-
  Later steps depend on which recipe it is, so red cannot go on to the bowls yet.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 200]
  fish: [red 100]
  egg: [blue 100]
play:
  - red: opens fish
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
