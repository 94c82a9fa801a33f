title: Four misses can bring a player all ten chilies
rules: [chili-earn]
reasoning: >-
  Red holds six and takes the other four. There is no limit on one player's share.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chilies: {red: 6}
chips:
  miss: [red 100, red 200, red 300, red 400]
expect:
  legal: true
  over: false
  position:
    chilies: {red: 10}
