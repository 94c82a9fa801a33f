# A box: two tiles and one ability card differ from gyoji's, and there is one house rule.
game: hanami
name: Our copy
tile_set:
  - {tile: cat 1, count: 2, fast: true}
  - {tile: cat 2, count: 2}
  - cat 3
  - cat 5
  - boat 1
  - boat 2
  - boat 4
  - blossom 2
  - blossom 3
  - blossom 4
  - lantern 2
  - lantern 3
  - lantern 4
  - rice 2
  - rice 3
  - rice 4
  - move
  - draw
  - cover
  - copy
ability_limits: {dango: 3}
options: {moved_copy: keep-direction}
