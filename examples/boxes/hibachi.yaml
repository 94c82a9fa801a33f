# A box: the retail edition, with three other ingredients in place of gyoji's stand-ins.
game: hibachi
name: Our copy
edition: retail
components:
  ingredients: [broccoli, egg, fish, meat, mushroom, noodles, pepper, tofu, bok choy]
