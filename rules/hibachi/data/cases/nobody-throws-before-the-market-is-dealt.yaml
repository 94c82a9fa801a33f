title: Nobody throws before the market is dealt
rules: [reset]
reasoning: >-
  The record has not said which four cards come.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
play:
  - blue: throws 100 -> fish
expect:
  legal: false
  illegal: {step: 1}
  waiting: {player: table}
