title: The winner of the bonus throw cannot skip ahead to a bowl
rules: [bonus-throw]
reasoning: >-
  Red must first throw or decline.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  fish: [red 200]
  egg: [blue 100]
play:
  - red: opens fish
expect:
  legal: false
  illegal: {step: 1, rule: bonus-throw}
