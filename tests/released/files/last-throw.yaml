game: hibachi
title: The last egg
players: [red, blue]
head_chef: blue
money: {red: 500}
hands: {red: [fish, noodles]}
cooked: {red: 2}
menu: [egg+fish+noodles, meat+onion+rice]
market: {egg: 1}
chips:
  egg: [blue 400]
  miss: [red 100, red 200, red 300, blue 100, blue 200, blue 300]
aims:
  soft: {egg: 3, miss: 1}
  firm: [egg, egg knocking blue 400 from egg to miss]
