title: A reserved recipe waits for its owner's turn
rules: [reserve, cook]
reasoning: >-
  Red is head chef and can cook, so blue has to wait.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [fish, onion, rice], blue: [egg, meat, rice]}
reserved: {blue: [egg+meat+rice]}
menu: [fish+onion+rice]
play:
  - blue: cooks reserved egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: cook}
  waiting: {player: red}
