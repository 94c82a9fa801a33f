title: A face-down chip can be knocked without being shown
rules: [knock]
reasoning: >-
  It moves to the egg with its value still unknown.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue hidden]
play:
  - red: throws 100 -> fish knocking blue ? from fish to egg
expect:
  legal: true
  over: false
  position:
    chips: {fish: [red 100], egg: [blue hidden]}
