title: A knocked chip counts where it ends
rules: [knock]
reasoning: >-
  Blue's 600 is pushed from the fish to the egg, and stays blue's.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue 600]
play:
  - red: throws 100 -> fish knocking blue 600 from fish to egg
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    chips: {fish: [red 100], egg: [blue 600]}
