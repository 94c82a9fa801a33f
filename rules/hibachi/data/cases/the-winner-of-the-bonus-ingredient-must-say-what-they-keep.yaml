title: The winner of the bonus ingredient must say what they keep
rules: [bonus-ingredient]
reasoning: >-
  Red has drawn an egg and a fish, and cannot go on to the bowls yet.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 200]
  fish: [red 100]
  egg: [blue 100]
deck: [egg, fish]
play:
  - red: opens fish
expect:
  legal: false
  illegal: {step: 1, rule: bonus-ingredient}
