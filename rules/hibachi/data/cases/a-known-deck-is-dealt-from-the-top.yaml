title: A known deck is dealt from the top
rules: [reset]
reasoning: >-
  The onion is fifth, and only four cards are dealt.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
deck: [egg, fish, meat, rice, onion]
play:
  - table: deals egg, fish, meat, onion
expect:
  legal: false
  illegal: {step: 1, rule: reset}
