title: New cards join those left on the market
rules: [reset]
reasoning: >-
  The two unsold rice stay, so the market has six cards. The record also names the recipe that
  comes from the top of the deck.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
recipe_deck: [fish+onion+rice]
market: {rice: 2}
play:
  - table: shows fish+onion+rice
  - table: deals egg, egg, fish, rice
expect:
  legal: true
  over: false
  position:
    menu: [egg+meat+rice, fish+onion+rice]
    market: {egg: 2, fish: 1, rice: 3}
