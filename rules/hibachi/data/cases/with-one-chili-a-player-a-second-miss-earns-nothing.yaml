title: With one chili a player, a second miss earns nothing
rules: [chili-earn]
reasoning: >-
  Under `chili_per: player`, red's three misses bring the same single chili as blue's one.
game: hibachi
edition: retail
players: [red, blue]
options: {chili_per: player}
phase: actions
chilies: {red: 1}
chips:
  miss: [red 100, red 200, red 300, blue 300]
expect:
  position:
    chilies: {red: 2, blue: 1}
