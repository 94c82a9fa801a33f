title: Throws go round one chip at a time
rules: [throw]
reasoning: >-
  Red has thrown once, and must wait for blue.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> fish
  - red: throws 400 -> fish
expect:
  legal: false
  illegal: {step: 2, rule: throw}
  waiting: {player: blue}
  position:
    chips: {fish: [red 300]}
