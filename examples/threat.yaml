# Blue cannot see green's hand. One more tie ends the game, and green leads.
game: hanami
title: One gap left
board:
  map: |
    - . . . .
    . 1 . 1 .
    - . - ~ .
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
tiles:
  B1: blue rice 3
  A2: green lantern 2
  B3: green blossom 2
hands: {blue: [cat 2, lantern 3, boat 1]}
collected: {green: {blossom: 2, lantern: 2}}
ties: [rice, rice, lantern]
