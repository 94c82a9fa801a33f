title: The last of a full round of passes ends the game
rules: [stalemate, majority]
reasoning: >-
  Three players have passed already. The rice in the park goes to nobody, and the game is scored
  as it stands.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue rice 4
hands: {blue: []}
piles: {blue: []}
collected: {red: {lantern: 1}}
passes: 3
play:
  - blue: pass
expect:
  legal: true
  over: true
  winners: [red]
  position:
    tokens: {B2: [rice]}
