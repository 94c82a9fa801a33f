title: The head chef throws first
rules: [throw]
reasoning: >-
  Blue has the token, so red cannot begin.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
play:
  - red: throws 300 -> fish
expect:
  legal: false
  illegal: {step: 1, rule: throw}
  waiting: {player: blue}
