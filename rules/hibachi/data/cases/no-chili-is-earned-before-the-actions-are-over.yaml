title: No chili is earned before the actions are over
rules: [chili-earn]
reasoning: >-
  Red has yet to take or decline the bonus throw, so blue's miss has brought nothing so far.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 300]
  miss: [blue 100]
expect:
  waiting: {player: red}
  position:
    phase: actions
    chilies: {blue: 0}
