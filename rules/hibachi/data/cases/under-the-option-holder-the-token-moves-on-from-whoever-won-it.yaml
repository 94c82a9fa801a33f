title: Under the option holder, the token moves on from whoever won it
rules: [reset, head-chef]
reasoning: >-
  Black takes the token from red. By default it then passes from black, so red begins again.
game: hibachi
players: [red, blue, black]
phase: actions
chips:
  head-chef: [black 100]
menu: [egg+meat+rice, fish+onion+rice]
options: {rotation: holder}
play:
  - table: deals egg, egg, fish, meat, rice
expect:
  legal: true
  over: false
  waiting: {player: red}
  position:
    head_chef: red
