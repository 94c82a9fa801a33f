title: Throws go clockwise from the head chef
rules: [throw]
reasoning: >-
  Blue, black and red throw in that order, and then it is blue again.
game: hibachi
players: [red, blue, black]
head_chef: blue
phase: throwing
play:
  - blue: throws 100 -> fish
  - black: throws 200 -> egg
  - red: throws 100 -> fish
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    chips: {fish: [blue 100, red 100], egg: [black 200]}
