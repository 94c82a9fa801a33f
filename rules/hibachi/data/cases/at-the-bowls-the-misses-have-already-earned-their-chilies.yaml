title: At the bowls, the misses have already earned their chilies
rules: [chili-earn]
reasoning: >-
  Red's chili is the one for the miss that is listed. It is not handed out again.
game: hibachi
edition: retail
players: [red, blue]
phase: bowls
chilies: {red: 1}
chips:
  miss: [red 100]
expect:
  position:
    chilies: {red: 1}
