title: A throw cannot knock its own chip
rules: [knock]
reasoning: >-
  Knocks move only the chips that were on the board before the throw.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 100 -> fish knocking red 100 from fish to egg
expect:
  legal: false
  illegal: {step: 1, rule: knock}
