title: A bonus throw can knock a rival off an action
rules: [bonus-throw, knock]
reasoning: >-
  With blue's chip gone, the head chef space is empty and is skipped.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  head-chef: [blue 600]
play:
  - red: throws 200 -> miss knocking blue 600 from head-chef to miss
expect:
  legal: true
  over: false
  position:
    head_chef: red
    chips: {miss: [red 200, blue 600]}
