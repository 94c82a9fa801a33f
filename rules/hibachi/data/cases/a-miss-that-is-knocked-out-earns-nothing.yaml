title: A miss that is knocked out earns nothing
rules: [chili-earn, knock]
reasoning: >-
  Blue's chip lay on no space when the throwing ended, but red's bonus throw removes it before the
  chilies are due.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 300]
  miss: [blue 500]
play:
  - red: throws 100 -> out knocking blue 500 from miss to out
expect:
  legal: true
  position:
    chilies: {red: 0, blue: 0}
