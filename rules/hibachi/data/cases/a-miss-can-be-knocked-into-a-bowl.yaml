title: A miss can be knocked into a bowl
rules: [knock]
reasoning: >-
  A miss is still on the board, and can be hit like any chip.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  miss: [blue 600]
play:
  - red: throws 100 -> miss knocking blue 600 from miss to rice
expect:
  legal: true
  over: false
  position:
    chips: {rice: [blue 600], miss: [red 100]}
