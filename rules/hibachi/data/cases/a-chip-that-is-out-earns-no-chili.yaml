title: A chip that is out earns no chili
rules: [chili-earn, knock]
reasoning: >-
  Blue's chip stayed on the board, and red's left it.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  miss: [blue 200]
  out: [red 200]
expect:
  position:
    chilies: {red: 0, blue: 1}
