# A stand-in: the real table has not been measured. docs/box.md says how to measure yours.
# Millimetres from the rim's inner top left corner: x to the right, y down.
stand_in: true
chip_radius: 19.5
hole_radius: 6
rim: {corners: [[0, 0], [460, 0], [460, 460], [0, 460]]}
seats: [[230, 760], [-300, 230], [230, -300], [760, 230]]  # where each hand lets go, clockwise
spaces:
  broccoli: {centre: [90, 90], radius: 52}
  egg: {centre: [230, 90], radius: 52}
  fish:
    - {centre: [370, 90], radius: 52}
    - {corners: [[398, 62], [404, 30], [430, 56]]}  # the tail hangs over the bowl
  meat: {centre: [90, 230], radius: 52}
  mushroom: {centre: [230, 230], radius: 52}
  noodles: {centre: [370, 230], radius: 52}
  onion:
    - {centre: [90, 370], radius: 52}
    - {corners: [[52, 392], [68, 408], [44, 428], [32, 416]]}  # and so does the stalk
  rice: {centre: [230, 370], radius: 52}
  shrimp: {centre: [370, 370], radius: 52}
  bonus-throw: {centre: [160, 160], radius: 32}
  bonus-ingredient: {centre: [300, 160], radius: 32}
  reserve: {centre: [160, 300], radius: 32}
  head-chef: {centre: [300, 300], radius: 32}
