title: Both fast cats can go down together
rules: [hand, one-normal]
reasoning: >-
  Blue holds both cats of strength 1. They are fast, and with the rice 2 they make 4 against
  nothing.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [cat 1, cat 1, rice 2]}
piles: {blue: []}
play:
  - blue: cat 1 at A2, cat 1 at B1, rice 2 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    hands: {blue: []}
