title: The same two chilies cannot pay for two recipes
rules: [chili-cook, reserve]
reasoning: >-
  Red lacks a card of each recipe, and the first uses up both chilies.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg, fish, onion, rice]}
chilies: {red: 2}
reserved: {red: [fish+noodles+onion]}
play:
  - red: cooks egg+meat+rice
  - red: cooks reserved fish+noodles+onion using chili for noodles
expect:
  legal: false
  illegal: {step: 2, rule: chili-cook}
