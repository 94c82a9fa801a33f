title: Chilies do not allow a second recipe from the menu
rules: [cook, chili-cook]
reasoning: >-
  Red could pay for both, but the limit of one from the menu holds in the retail edition too.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+shrimp]
hands: {red: [egg, fish, onion, rice]}
chilies: {red: 4}
play:
  - red: cooks egg+meat+rice
  - red: cooks fish+onion+shrimp
expect:
  legal: false
  illegal: {step: 2, rule: cook}
