title: "To win: a reserved recipe cannot be taken away"
rules: [reserve, cook]
reasoning: >-
  Blue cooks first and holds the same cards, but cannot touch red's recipe. Any throw wins.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  miss: [red 400, red 500, red 600, blue 100, blue 200, blue 300, blue 400]
cooked: {red: 2}
hands: {red: [fish, onion, rice], blue: [fish, onion, rice]}
reserved: {red: [fish+onion+rice]}
menu: [egg+meat+rice, broccoli+egg+meat]
aims: {away: [miss]}
expect:
  winnable: true
  complete: true
  solutions: [{chip: 100, aim: away}, {chip: 200, aim: away}, {chip: 300, aim: away}]
