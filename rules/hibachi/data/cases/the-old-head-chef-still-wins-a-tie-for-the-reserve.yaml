title: The old head chef still wins a tie for the reserve
rules: [chef-order, head-chef, reserve]
reasoning: >-
  The reserve space is resolved before the token changes hands.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 300, blue 300]
  head-chef: [blue 100]
  fish: [red 100]
  egg: [blue 200]
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    reserved: {red: [egg+meat+rice], blue: []}
    head_chef: blue
