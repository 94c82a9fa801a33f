title: "To win: reserve when every recipe left can be cooked"
rules: [reserve, chef-order]
reasoning: >-
  Red has the cards for both recipes in the deck, and needs the 500 to beat the head chef's 400.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  reserve: [blue 400]
  miss: [red 100, red 200, red 600, blue 100, blue 200, blue 300]
cooked: {red: 2}
hands: {red: [egg, fish, meat, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
recipe_deck: [egg+meat+rice, egg+fish+meat]
aims: {reserve: [reserve]}
expect:
  winnable: true
solution: {chip: 500, aim: reserve}
