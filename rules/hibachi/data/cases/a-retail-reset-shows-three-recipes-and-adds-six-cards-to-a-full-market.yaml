title: A retail reset shows three recipes and adds six cards to a full market
rules: [retail-setup]
reasoning: >-
  Neither number depends on the players, or on what is left on the market.
game: hibachi
edition: retail
players: [red, blue]
phase: reset
recipe_deck: [egg+meat+rice, fish+onion+rice, broccoli+egg+meat, noodles+rice+shrimp, egg+fish+noodles]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
market: {mushroom: 6}
play:
  - table: shows egg+meat+rice
  - table: shows fish+onion+rice
  - table: shows broccoli+egg+meat
  - table: deals egg, fish, meat, onion, rice, shrimp
expect:
  legal: true
  over: false
  position:
    market: {mushroom: 6, egg: 1}
    deck: [noodles, broccoli]
