title: A chip that is knocked off a space earns its owner a chili
rules: [chili-earn, knock]
reasoning: >-
  Red's bonus throw pushes blue's chip out of the meat bowl. It is blue's miss, whoever caused it.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 300]
  meat: [blue 500]
play:
  - red: throws 100 -> meat knocking blue 500 from meat to miss
expect:
  legal: true
  position:
    chilies: {red: 0, blue: 1}
