title: Chilies are kept through the reset
rules: [chili-earn, reset]
reasoning: >-
  The chips return and the token moves on, and both players still have their chilies.
game: hibachi
edition: retail
players: [red, blue]
phase: reset
chilies: {red: 3, blue: 1}
menu: [egg+meat+rice, broccoli+egg+meat, fish+onion+rice]
chips:
  miss: [red 100]
play:
  - table: deals egg, egg, fish, meat, onion, rice
expect:
  legal: true
  position:
    phase: throwing
    head_chef: blue
    chilies: {red: 3, blue: 1}
