title: A face-down miss earns a chili without being shown
rules: [chili-earn]
reasoning: >-
  Only the number of misses counts, so the ruling goes on to the bowls with blue's value still
  unknown.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  miss: [blue hidden]
  egg: [red 100]
  rice: [red 200]
expect:
  legal: true
  waiting: {player: red}
  position:
    phase: bowls
    chilies: {blue: 1}
