title: Each miss earns a chili
rules: [chili-earn]
reasoning: >-
  Red has two chips on no space and blue has one. The chips' values play no part.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  miss: [red 100, red 600, blue 300]
expect:
  legal: true
  position:
    chilies: {red: 2, blue: 1}
