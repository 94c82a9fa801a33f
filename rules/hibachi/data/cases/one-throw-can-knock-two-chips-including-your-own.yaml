title: One throw can knock two chips, including your own
rules: [knock]
reasoning: >-
  Red's earlier chip is moved into the fish, and blue's off it.
game: hibachi
players: [red, blue]
phase: throwing
chips:
  egg: [red 500]
  fish: [blue 600]
play:
  - red: throws 100 -> miss knocking red 500 from egg to fish and blue 600 from fish to miss
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    chips: {egg: [], fish: [red 500], miss: [red 100, blue 600]}
