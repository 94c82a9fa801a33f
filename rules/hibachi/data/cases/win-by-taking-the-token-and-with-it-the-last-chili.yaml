title: Win by taking the token, and with it the last chili
rules: [chili-earn, head-chef]
reasoning: >-
  Both have a miss, and one chili is left. As head chef red takes it first, and only the 300 beats
  blue's 200 for the token.
game: hibachi
edition: retail
players: [red, blue]
head_chef: blue
phase: throwing
cooked: {red: 2}
hands: {red: [egg, rice]}
menu: [egg+meat+rice, broccoli+fish+shrimp, mushroom+noodles+onion]
recipe_deck: []
chilies: {red: 1, blue: 8}
chips:
  head-chef: [blue 200]
  miss: [red 400, blue 100]
  out: [red 500, red 600, blue 300, blue 400]
aims: {token: [head-chef], wide: [miss]}
expect:
  winnable: true
  solutions: [{chip: 300, aim: token}]
