title: A record may leave a thrown chip's value unknown
rules: [throw]
reasoning: >-
  It counts as red's throw, and blue is next.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws ? -> fish
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    chips: {fish: [red hidden]}
