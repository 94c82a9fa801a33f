title: Two face-down chips of one player can both be knocked
rules: [knock]
reasoning: >-
  They are written alike, but there are two of them.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue hidden, blue hidden]
  miss: [red 100]
play:
  - red: throws 200 -> miss knocking blue ? from fish to egg and blue ? from fish to egg
expect:
  legal: true
  over: false
  position:
    chips: {fish: [], egg: [blue hidden, blue hidden]}
