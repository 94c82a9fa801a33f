title: A park next to another park can still be closed
rules: [surrounded]
reasoning: >-
  Only land has to be filled. The cat closes both parks, and its 3 beats green's 2.
game: hanami
board:
  map: |
    - . -
    . 1 1
players: [blue, green]
partial: true
tokens: {B2: [rice], C2: [lantern]}
tiles:
  A2: green rice 2
play:
  - blue: cat 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1, rice: 1}}
