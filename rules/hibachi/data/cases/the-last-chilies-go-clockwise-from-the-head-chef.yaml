title: The last chilies go clockwise from the head chef
rules: [chili-earn, chef-order]
reasoning: >-
  Seven of the ten are held. Blue is head chef and takes two, green takes the last for one of two
  misses, and none is left for red.
game: hibachi
edition: retail
players: [red, blue, green]
head_chef: blue
phase: actions
chilies: {red: 5, green: 2}
chips:
  miss: [red 100, blue 100, blue 200, green 100, green 200]
expect:
  position:
    chilies: {red: 5, blue: 2, green: 3}
