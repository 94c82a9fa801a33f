title: With all ten chilies held, a miss earns nothing
rules: [chili-earn]
reasoning: >-
  The supply is empty, and nobody has to give one up.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chilies: {red: 10}
chips:
  miss: [blue 100]
expect:
  position:
    chilies: {red: 10, blue: 0}
