title: The new head chef picks the bowls
rules: [head-chef, bowl-order]
reasoning: >-
  Blue takes the token at once, so the choice is no longer red's.
game: hibachi
players: [red, blue]
phase: actions
chips:
  head-chef: [blue 100]
  fish: [red 100]
  egg: [red 200]
play:
  - red: opens fish
expect:
  legal: false
  illegal: {step: 1, rule: bowl-order}
  waiting: {player: blue}
