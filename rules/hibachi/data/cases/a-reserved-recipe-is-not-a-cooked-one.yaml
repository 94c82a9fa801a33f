title: A reserved recipe is not a cooked one
rules: [reserve, cook]
reasoning: >-
  Red has two recipes cooked and one reserved, but no cards for it. The game goes on.
game: hibachi
players: [red, blue]
phase: cooking
cooked: {red: 2}
reserved: {red: [egg+meat+rice]}
expect:
  legal: true
  over: false
  position:
    cooked: {red: 2}
    phase: reset
