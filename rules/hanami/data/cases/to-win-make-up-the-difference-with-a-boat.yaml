title: "To win: make up the difference with a boat"
rules: [tie, one-normal]
reasoning: >-
  Green has 3. Blue's rice 2 closes the park, and only with the boat does it tie.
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
  A2: green rice 2
  C2: green lantern 2
  A3: green boat 1
hands: {blue: [rice 2, boat 1]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: rice 2 at B1, boat 1 at B3
