title: The winner takes the top recipe and leaves the menu alone
rules: [reserve]
reasoning: >-
  A reserved recipe comes from the deck.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [blue 100]
  fish: [red 100]
  egg: [red 200]
menu: [broccoli+egg+meat, noodles+rice+shrimp]
recipe_deck: [egg+meat+rice, fish+onion+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {blue: [egg+meat+rice]}
    recipe_deck: [fish+onion+rice]
    menu: [broccoli+egg+meat, noodles+rice+shrimp]
