title: A chip on its way out can knock four others
rules: [knock]
reasoning: >-
  Each counts where it ends. Blue's 100 is alone on the head chef space, and blue's 300 outbids the
  100 that red has left in the bowl.
game: hibachi
players: [red, blue]
chips:
  egg: [red 100, red 600]
  head-chef: [red 500]
  reserve: [blue 300]
  miss: [red 200, blue 100, blue 200]
market: {egg: 1}
play:
  - blue: throws 400 -> out knocking red 500 from head-chef to out and blue 100 from miss to
      head-chef and red 600 from egg to miss and blue 300 from reserve to egg
  - blue: buys egg for 300
expect:
  legal: true
  over: false
  position:
    head_chef: blue
    hands: {blue: [egg]}
    reserved: {blue: []}
