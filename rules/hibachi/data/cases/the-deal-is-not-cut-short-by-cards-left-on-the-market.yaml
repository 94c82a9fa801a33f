title: The deal is not cut short by cards left on the market
rules: [reset]
reasoning: >-
  Two players always get four new cards, not a top-up to four.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
market: {rice: 2}
play:
  - table: deals egg, fish
expect:
  legal: false
  illegal: {step: 1, rule: reset}
