title: A retail reset deals six cards, not four
rules: [reset, retail-setup]
reasoning: >-
  Four would be right for two players in the prototype. The retail market gets six at any number.
game: hibachi
edition: retail
players: [red, blue]
phase: reset
menu: [egg+meat+rice, broccoli+egg+meat, fish+onion+rice]
play:
  - table: deals egg, fish, meat, rice
expect:
  legal: false
  illegal: {step: 1, rule: reset}
