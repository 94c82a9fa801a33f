title: A bonus throw can take an action that is still to come
rules: [bonus-throw, action]
reasoning: >-
  Red's extra 500 lands on the head chef space before that is resolved, and beats blue's 400.
game: hibachi
players: [red, blue, black]
head_chef: black
phase: actions
chips:
  bonus-throw: [red 100]
  head-chef: [blue 400]
play:
  - red: throws 500 -> head-chef
expect:
  legal: true
  over: false
  position:
    head_chef: red
