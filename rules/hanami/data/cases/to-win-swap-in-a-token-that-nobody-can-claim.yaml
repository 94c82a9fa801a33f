title: "To win: swap in a token that nobody can claim"
rules: [torii, tie]
reasoning: >-
  Green would take the lantern. A blossom in its place ties at zero and ends the game.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [lantern], D2: [blossom]}
tiles:
  A2: green lantern 4
  C2: green rice 2
hands: {blue: [rice 3]}
abilities: {blue: torii}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: torii lantern B2 with blossom D2, rice 3 at B1
