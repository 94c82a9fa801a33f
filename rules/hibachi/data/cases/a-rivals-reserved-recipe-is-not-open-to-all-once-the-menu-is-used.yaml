title: A rival's reserved recipe is not open to all once the menu is used
rules: [reserve, cook]
reasoning: >-
  Red has the cards for it, but it is blue's, whether or not the step calls it reserved.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice, fish, onion, rice, broccoli, egg, meat]}
reserved: {red: [broccoli+egg+meat], blue: [egg+meat+rice]}
menu: [fish+onion+rice]
play:
  - red: cooks fish+onion+rice
  - red: cooks egg+meat+rice
expect:
  legal: false
  illegal: {step: 2, rule: reserve}
