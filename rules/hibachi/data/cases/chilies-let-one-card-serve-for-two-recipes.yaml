title: Chilies let one card serve for two recipes
rules: [chili-cook, cook, reserve]
reasoning: >-
  Red has one egg, and both recipes ask for one. Chilies stand for it in the first, so it is still
  there for the reserved one.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
cooked: {red: 1}
hands: {red: [egg, fish, meat, noodles, rice]}
chilies: {red: 2}
reserved: {red: [egg+fish+noodles]}
play:
  - red: cooks egg+meat+rice using chili for egg
  - red: cooks reserved egg+fish+noodles
expect:
  legal: true
  winners: [red]
