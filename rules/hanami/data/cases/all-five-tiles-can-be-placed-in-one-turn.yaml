title: All five tiles can be placed in one turn
rules: [one-normal]
reasoning: >-
  Four of them are fast. Together they make 1 + 2 + 1 + 1 + 2 = 7.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1, boat 2, cat 1, cat 1, rice 2]}
piles: {blue: []}
play:
  - blue: boat 1 at A3, cat 1 at A2, rice 2 at B1, cat 1 at C2, boat 2 at B3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    hands: {blue: []}
