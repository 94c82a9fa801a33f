title: Win by knocking a rival's miss off the board
rules: [chili-earn, knock]
reasoning: >-
  Blue's miss would bring the second chili for the shrimp. Red must both reach the meat and knock
  that chip out, and can afford only the 100.
game: hibachi
edition: retail
players: [red, blue]
head_chef: blue
phase: throwing
cooked: {red: 2, blue: 2}
hands: {red: [egg, rice], blue: [broccoli, fish]}
menu: [egg+meat+rice, broccoli+fish+shrimp, mushroom+noodles+onion]
recipe_deck: []
chilies: {blue: 1}
money: {red: 100}
market: {meat: 1}
chips:
  miss: [blue 100]
  out: [red 400, red 500, red 600, blue 200, blue 300, blue 400]
aims: {soft: [meat], hard: [meat knocking blue 100 from miss to out]}
expect:
  winnable: true
  solutions: [{chip: 100, aim: hard}]
