game: hibachi
title: Red lacks meat for one recipe, and mushroom for the other
players: [red, blue]
head_chef: blue
hero: red
money: {red: 400}
hands: {red: [egg, noodles, rice]}
cooked: {red: 2}
menu: [egg+meat+rice, mushroom+noodles+rice]
market: {fish: 2, meat: 1, mushroom: 1}
chips:
  meat: [blue 100]
  mushroom: [blue 300]
  fish: ["blue ?", "blue ?"]
  miss: [red 100, red 300, red 600]
