# Three tie spaces are full, and blue leads.
game: hanami
title: One tie short
board:
  map: |
    - . . . .
    . 1 . . .
    - . - ~ .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  B1: green rice 3
  A2: green lantern 2
  B3: blue blossom 2
hands: {blue: [rice 4, rice 3, lantern 3]}
piles: {blue: []}
collected: {blue: {lantern: 1}}
ties: [rice, rice, lantern]
