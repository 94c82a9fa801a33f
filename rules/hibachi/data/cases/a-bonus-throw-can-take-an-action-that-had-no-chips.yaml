title: A bonus throw can take an action that had no chips
rules: [bonus-throw, action]
reasoning: >-
  Green's two chips earn one throw, which is a fourth chip in a game of four. It is alone on the
  head chef space.
game: hibachi
players: [red, blue, black, green]
phase: actions
chips:
  bonus-throw: [green 100, green 200]
  miss: [green 300]
play:
  - green: throws 400 -> head-chef
expect:
  legal: true
  over: false
  position:
    head_chef: green
