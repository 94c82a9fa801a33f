title: A new head chef takes chilies first
rules: [chili-earn, head-chef]
reasoning: >-
  The chilies come after the four actions. Blue has the token by then, and so gets the only one
  left.
game: hibachi
edition: retail
players: [red, blue]
head_chef: red
phase: actions
chilies: {red: 4, blue: 5}
chips:
  head-chef: [blue 100]
  miss: [red 300, blue 300]
expect:
  position:
    chilies: {red: 4, blue: 6}
