title: Last round's chilies can pay for a reserved recipe and another
rules: [chili-cook, chili-earn]
reasoning: >-
  Red keeps four chilies through the reset, and pays two for each missing rice.
game: hibachi
edition: retail
players: [red, blue]
phase: reset
menu: [fish+onion+rice, noodles+rice+shrimp, egg+fish+noodles]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
chilies: {red: 4}
reserved: {red: [egg+meat+rice]}
hands: {red: [egg, meat, fish, onion]}
play:
  - blue: throws 100 -> out
  - red: throws 100 -> out
  - blue: throws 200 -> out
  - red: throws 200 -> out
  - blue: throws 300 -> out
  - red: throws 300 -> out
  - blue: throws 400 -> out
  - red: throws 400 -> out
  - red: cooks reserved egg+meat+rice
  - red: cooks fish+onion+rice
expect:
  legal: true
  over: false
  position:
    cooked: {red: 2}
    chilies: {red: 0}
