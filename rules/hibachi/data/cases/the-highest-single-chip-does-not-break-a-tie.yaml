title: The highest single chip does not break a tie
rules: [chef-order, action]
reasoning: >-
  Both have 500. Blue's is one chip, but red is head chef.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 200, red 300, blue 500]
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [egg+meat+rice], blue: []}
