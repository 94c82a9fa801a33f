title: Nobody throws before the menu is refilled
rules: [reset]
reasoning: >-
  The record has not said which recipe fills the gap.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
play:
  - blue: throws 100 -> fish
expect:
  legal: false
  illegal: {step: 1}
  waiting: {player: table}
