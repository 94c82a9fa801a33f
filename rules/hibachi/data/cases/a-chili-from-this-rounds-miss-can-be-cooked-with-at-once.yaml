title: A chili from this round's miss can be cooked with at once
rules: [chili-cook, chili-earn, third-recipe]
reasoning: >-
  The miss brings red's second chili before the cooking, and the two stand for the meat.
game: hibachi
edition: retail
players: [red, blue]
phase: actions
cooked: {red: 2}
hands: {red: [egg, rice]}
chilies: {red: 1}
menu: [egg+meat+rice, broccoli+egg+meat, fish+onion+rice]
chips:
  miss: [red 100]
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: true
  winners: [red]
  position:
    chilies: {red: 0}
