title: Food that hangs over a bowl is part of it
rules: [hole]
reasoning: >-
  On the stand-in table this point is 15 mm outside the round fish bowl, but on the fish's tail.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> 415,40
expect:
  legal: true
  over: false
  position:
    chips: {fish: [red 300], miss: []}
