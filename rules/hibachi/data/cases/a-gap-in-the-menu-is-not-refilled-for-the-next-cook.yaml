title: A gap in the menu is not refilled for the next cook
rules: [cook, reset]
reasoning: >-
  Blue has the cards for the top of the recipe deck, but it is turned up only at the reset.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice], blue: [fish, onion, rice]}
menu: [egg+meat+rice, broccoli+egg+meat]
recipe_deck: [fish+onion+rice]
play:
  - red: cooks egg+meat+rice
  - blue: cooks fish+onion+rice
expect:
  legal: false
  illegal: {step: 2, rule: cook}
  position:
    cooked: {blue: 0}
