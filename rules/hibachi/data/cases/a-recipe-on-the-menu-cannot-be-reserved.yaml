title: A recipe on the menu cannot be reserved
rules: [reserve]
reasoning: >-
  The card comes from the deck, and this one is face up on the table.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 600]
menu: [broccoli+egg+meat, noodles+rice+shrimp]
play:
  - red: reserves broccoli+egg+meat
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
