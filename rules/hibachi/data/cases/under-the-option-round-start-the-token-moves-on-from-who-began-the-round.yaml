title: Under the option round-start, the token moves on from who began the round
rules: [reset, head-chef]
reasoning: >-
  Black takes the token from red, but with this option the next round is blue's all the same.
game: hibachi
players: [red, blue, black]
phase: actions
chips:
  head-chef: [black 100]
menu: [egg+meat+rice, fish+onion+rice]
options: {rotation: round-start}
play:
  - table: deals egg, egg, fish, meat, rice
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    head_chef: blue
