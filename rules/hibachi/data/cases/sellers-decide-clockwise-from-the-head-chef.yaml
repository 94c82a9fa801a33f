title: Sellers decide clockwise from the head chef
rules: [sale, chef-order]
reasoning: >-
  From blue, black decides before red.
game: hibachi
players: [red, blue, black]
head_chef: blue
phase: bowls
chips:
  egg: [blue 300]
hands: {red: [egg], black: [egg]}
play:
  - red: sells 1 egg
expect:
  legal: false
  illegal: {step: 1, rule: sale}
  waiting: {player: black}
