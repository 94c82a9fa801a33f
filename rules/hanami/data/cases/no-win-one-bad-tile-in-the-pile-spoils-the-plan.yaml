title: "No win: one bad tile in the pile spoils the plan"
rules: [draw]
reasoning: >-
  Blue knows what the pile holds but not its order, and the lantern 4 would not tie.
game: hanami
board:
  map: |
    - . - .
    . 1 . -
    ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 3
  C2: green lantern 2
hands: {blue: [draw]}
piles: {blue: [rice 3, cat 3, lantern 4]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: false
