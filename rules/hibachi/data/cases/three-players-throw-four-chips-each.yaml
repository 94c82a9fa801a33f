title: Three players throw four chips each
rules: [throw]
reasoning: >-
  Everyone has thrown three, so red has one more.
game: hibachi
players: [red, blue, black]
phase: throwing
chips:
  miss: [red 100, red 200, red 300, blue 100, blue 200, blue 300, black 100, black 200, black 300]
expect:
  legal: true
  over: false
  waiting: {player: red}
  position:
    phase: throwing
