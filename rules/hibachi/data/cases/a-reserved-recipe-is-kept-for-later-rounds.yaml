title: A reserved recipe is kept for later rounds
rules: [reserve, reset]
reasoning: >-
  Red cannot cook it yet. It is still red's after the reset.
game: hibachi
players: [red, blue]
phase: cooking
reserved: {red: [egg+meat+rice]}
menu: [broccoli+egg+meat, noodles+rice+shrimp]
play:
  - table: deals egg, egg, meat, rice
expect:
  legal: true
  over: false
  position:
    reserved: {red: [egg+meat+rice]}
    phase: throwing
