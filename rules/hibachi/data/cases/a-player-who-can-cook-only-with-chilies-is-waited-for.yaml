title: A player who can cook only with chilies is waited for
rules: [chili-cook, cook]
reasoning: >-
  Red may cook or stop, so blue cannot take the recipe until red has said which.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg, rice], blue: [egg, meat, rice]}
chilies: {red: 2}
play:
  - blue: cooks egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: cook}
  waiting: {player: red}
