title: "No win: a shared victory does not count"
rules: [shared]
reasoning: >-
  Blue can end the game with a tie, but would be level with green on everything.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 3
  C2: green lantern 2
hands: {blue: [rice 3]}
ties: [blossom, blossom, rice]
expect:
  winnable: false
