title: A chip knocked onto the bonus throw space earns nothing
rules: [bonus-throw, knock]
reasoning: >-
  That space has been resolved already, so blue gets no throw.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  miss: [blue 600]
play:
  - red: throws 200 -> miss knocking blue 600 from miss to bonus-throw
  - blue: throws 100 -> fish
expect:
  legal: false
  illegal: {step: 2, rule: bonus-throw}
