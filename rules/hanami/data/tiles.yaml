# One player's tiles. Reported, not compared with the box; the strengths of the cats and the
# boats are the least certain. A game file can replace the set with `tile_set`.
game: hanami
name: standard
tiles:
  - {tile: blossom 2}
  - {tile: blossom 3}
  - {tile: blossom 4}
  - {tile: lantern 2}
  - {tile: lantern 3}
  - {tile: lantern 4}
  - {tile: rice 2}
  - {tile: rice 3}
  - {tile: rice 4}
  - {tile: cat 1, count: 2, fast: true}
  - {tile: cat 2, count: 2}
  - {tile: cat 3}
  - {tile: cat 4}
  - {tile: boat 1, fast: true}
  - {tile: boat 2, fast: true}
  - {tile: boat 3, fast: true}
  - {tile: move}
  - {tile: draw, strength: 1, fast: true}
  - {tile: cover, strength: 3, fast: true}
  - {tile: copy}
